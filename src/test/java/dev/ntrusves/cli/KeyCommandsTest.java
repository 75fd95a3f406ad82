package dev.ntrusves.cli;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.it.Authority;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KeyCommandsTest extends ToolFixture {
    static Stream<String> sets() {
        return NTRU.parameterSets().stream().filter(ParameterSet::canGenerate).map(ParameterSet::name);
    }

    @ParameterizedTest
    @MethodSource("sets")
    void rawKeysAreToldApartInEverySet(String set) throws Exception {
        KeyPair pair = NTRU.generateKeyPair(set);
        for (Key key : List.<Key>of(pair.getPrivate(), pair.getPublic())) {
            pipeIn(((NtruKey) key).getRaw());
            assertArrayEquals(key.getEncoded(), ok("convert --format der --set " + set));
        }
    }

    @Test
    void anOversizedCertificateNeverReachesTheJdk() throws Exception {
        ASN1Encodable[] fields = {
            new DERSequence(new DEROctetString(new byte[1 << 16])), new DERSequence(), new DERBitString(new byte[0])
        };
        write("huge.der", new DERSequence(fields).getEncoded());
        fails("inspect @huge.der", "more than 65536 bytes");
    }

    @Test
    void eachFormIsTheLibrarysEncoding() throws Exception {
        ok("keygen --format der -o @key");
        assertEquals("", terminal.errors.toString());
        NtruPrivateKey key = NTRU.decodePrivateKey(read("key"));
        assertEquals("ees677ep1", key.getParameterSet().name());
        assertEquals(pem("PRIVATE KEY", key.getEncoded()), text("convert @key"));
        assertEquals(pem("PUBLIC KEY", key.getPublicKey().getEncoded()), text("pubkey @key"));
        assertArrayEquals(key.getRaw(), ok("convert @key --format raw"));
        assertArrayEquals(key.getPublicKey().getRaw(), ok("pubkey @key --format raw"));
    }

    @Test
    void aSeedGivesTheLibrarysKey() throws Exception {
        write("seed", noise(32));
        assertArrayEquals(
                NTRU.keyPairFromSeed("ntruhrss701", noise(32)).getPrivate().getEncoded(),
                ok("keygen -s ntruhrss701 --seed-file @seed --format der"));
        write("seed", noise(31));
        fails("keygen --seed-file @seed", "32 bytes");
        write("seed", noise(64));
        fails("keygen --seed-file @seed", "32 bytes");
    }

    @Test
    void privateKeysAreTheOwnersAloneAndNothingIsReplacedUnasked() throws Exception {
        write("key", "precious");
        fails("keygen -o @key", "--force");
        ok("keygen -o @key --force");
        assertEquals("rw-------", permissions("key"));
        ok("pubkey @key -o @public");
        write("ordinary", "");
        assertEquals(permissions("ordinary"), permissions("public"));
        fails("keygen -o @absent/key", "cannot write");
        fails("keygen --force -o @.", "folder");
    }

    @Test
    void aFileThatAppearsMeanwhileIsKept() throws Exception {
        Failure failure = assertThrows(
                Failure.class,
                () -> PendingFile.write(
                        file("key"), PendingFile.Readers.OWNER, false, channel -> write("key", "first")));
        assertTrue(failure.getMessage().contains("exists"));
        assertEquals("first", Files.readString(file("key")));
    }

    @Test
    void aSymbolicLinkSurvivesReplacement() throws Exception {
        write("real", "old");
        Files.createSymbolicLink(file("link"), file("real"));
        ok("keygen -f -o @link");
        assertTrue(Files.isSymbolicLink(file("link")));
        assertTrue(Files.readString(file("real")).contains("PRIVATE KEY"));
    }

    @Test
    void aLegacySetSaysSo() throws IOException {
        ok("keygen -s EES251EP6 -o @key");
        assertTrue(terminal.errors.toString().contains("ees251ep6 is a legacy set"));
        ok("encrypt -r @key");
        assertTrue(terminal.errors.toString().contains("ees251ep6 is a legacy set"));
        fails("keygen -s ees587ep1", "ees587ep1-ternary");
    }

    @Test
    void inspectShowsOneFingerprintForBothHalves() throws Exception {
        KeyPair pair = savePair("a", "ntruhps2048677");
        String expected = """
                Key:             %s
                Algorithm:       NTRU
                Set:             ntruhps2048677
                Status:          recommended
                Strength:        144 bits (estimated)
                Raw public key:  930 bytes
                Raw private key: 1234 bytes
                Ciphertext:      930 bytes
                Fingerprint:     SHA-256 %s
                """;
        String digest = HexFormat.of()
                .formatHex(MessageDigest.getInstance("SHA-256")
                        .digest(pair.getPublic().getEncoded()));
        assertEquals(expected.formatted("private", digest), text("inspect @a.key"));
        assertEquals(expected.formatted("public", digest), text("inspect @a.pub"));
    }

    @Test
    void keyFilesAreReadAsPeopleSaveThem() throws Exception {
        KeyPair pair = NTRU.generateKeyPair("ees677ep1");
        Authority authority = new Authority();
        String key = pem("PRIVATE KEY", pair.getPrivate().getEncoded());
        String own = pem("CERTIFICATE", authority.certify(pair.getPublic()).getEncoded());
        String issuer = pem("CERTIFICATE", authority.certificate().getEncoded());
        String other = pem(
                "CERTIFICATE",
                authority.certify(NTRU.generateKeyPair("ees677ep1").getPublic()).getEncoded());
        for (String saved : List.of(
                key.replace("\n", "\r\n"),
                key.replace("\n", "\r"),
                key.replace("\n", " "),
                key.replace("\n", "\u00a0\n\n\t"),
                key.replace("PRIVATE KEY", "private key").strip(),
                "\uFEFF" + key,
                "Bag Attributes\n    friendlyName: é\n" + key + "-- \nsent from my phone",
                issuer + key + other,
                key + key,
                issuer + own,
                pem("EC PARAMETERS", new byte[1])
                        + own
                        + pem("PUBLIC KEY", pair.getPublic().getEncoded()))) {
            write("saved.der", saved);
            assertArrayEquals(pair.getPublic().getEncoded(), ok("pubkey @saved.der --format der"), saved);
        }
    }

    @Test
    void aBadKeyFileIsRefusedWithItsCause() throws Exception {
        KeyPair pair = savePair("a", "ees677ep1");
        String key = pem("PUBLIC KEY", pair.getPublic().getEncoded());
        Map<String, String> causes = Map.of(
                "",
                "empty",
                "hello",
                "no key",
                key.substring(0, 200),
                "no END line",
                key.substring(200),
                "no BEGIN line",
                key.substring(0, 200) + "*" + key.substring(200),
                "Base64",
                key.substring(0, 200) + key.substring(265),
                "damaged",
                key
                        + pem(
                                "PUBLIC KEY",
                                NTRU.generateKeyPair("ees677ep1").getPublic().getEncoded()),
                "2 different keys",
                pem("CERTIFICATE", new Authority().certificate().getEncoded()),
                "no certificate for an NTRU key",
                " ".repeat(1 << 20) + key,
                "too long");
        for (Map.Entry<String, String> bad : causes.entrySet()) {
            write("bad", bad.getKey());
            fails("inspect @bad", bad.getValue());
        }
        write("bad", key.getBytes(UTF_16));
        fails("inspect @bad", "UTF-8");
        write("bad", ((NtruKey) pair.getPublic()).getRaw());
        fails("inspect @bad", "--set");
        fails("inspect @bad --set ees1087ep2", "neither a raw public key");
        fails("inspect @a.pub --set ees1087ep2", "not of ees1087ep2");
        fails("inspect @.", "folder");
    }

    @Test
    void everyCommandTakesTheUsersOwnSets() throws Exception {
        write(
                "own.conf",
                Files.readString(Path.of("params/ees677ep1.conf"))
                        .replace("name = ees677ep1", "name = x-own")
                        .replace("000503", "7f0001"));
        terminal.variables.put("STORE", "changeit");
        String own = " --params @own.conf";
        ok("keygen -s x-own -o @key" + own);
        assertTrue(terminal.errors.toString().contains("unassessed"));
        fails("inspect @key", "x-own");
        assertTrue(text("inspect @key" + own).contains("unassessed"));
        assertTrue(text("params" + own).contains("\nx-own "));
        pipeIn(ok("convert @key --format raw" + own));
        assertArrayEquals(read("key"), ok("convert -s x-own" + own));
        ok("import @key -k @store -a me --store-password-env STORE" + own);
        assertArrayEquals(read("key"), ok("export --unprotected -k @store -a me --store-password-env STORE" + own));
        fails("export -k @store -a me --store-password-env STORE", "x-own");
        ok("pubkey @key -o @public" + own);
        pipeIn(ok("encrypt -r @public @own.conf" + own));
        assertArrayEquals(read("own.conf"), ok("decrypt -i @key" + own));
        write("own.conf", "name = x-own");
        fails("params" + own, "own.conf");
    }
}
