package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.keyfile.AgeLine;
import dev.ntrusves.it.Authority;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keys as age lines, and recipients files. */
class AgeLinesTest extends ToolFixture {
    /** Only its shape matters. */
    private static final String DATA =
            "qpzry9x8gf2tvdw0s3jn54khce6mua7l".repeat(2).substring(6);

    private String alice;
    private String bob;
    private String aliceSecret;
    private String bobSecret;

    @BeforeEach
    void saveKeys() throws Exception {
        save("alice", "ees677ep1");
        save("bob", "ntruhps2048677x25519");
        alice = line(AgeLine.RECIPIENT, "alice.pub");
        bob = line(AgeLine.RECIPIENT, "bob.pub");
        aliceSecret = line(AgeLine.IDENTITY, "alice.key");
        bobSecret = line(AgeLine.IDENTITY, "bob.key");
        write("note", "noon");
    }

    @Test
    void aLineIsTextAndHasNoPassword() throws Exception {
        terminal.screen = true;
        assertEquals(bob + "\n", text("pubkey @bob.key --format age"));
        ok("keygen --format age -o @new");
        assertTrue(Files.readString(file("new")).matches("AGE-PLUGIN-NTRU-1[0-9A-Z]+\n"));
        assertEquals("rw-------", permissions("new"));

        write("password", "changeit");
        Files.copy(Resources.path("/stored/protected-by-jdk.pem"), file("locked"));
        fails("keygen --format age --new-password-file @password", "an age line cannot be protected");
        fails("convert @locked --password-file @password --format age", "an age line cannot keep its password");
        assertEquals(aliceSecret + "\n", text("convert @locked --password-file @password --format age --unprotected"));
    }

    @Test
    void aFileIsReadHoweverItWasSaved() throws Exception {
        for (String line : List.of(bob, bobSecret)) {
            byte[] der = read(line.equals(bob) ? "bob.pub" : "bob.key");
            for (String saved : List.of(
                    line,
                    "\ufeff" + line + "\r\n",
                    "# caf\u00e9\r\r \t" + line + "\u00a0 \r",
                    "#" + alice + "\n\n  # -----BEGIN PUBLIC KEY-----\n" + line + " # Bob\n" + line,
                    line.toUpperCase(Locale.ROOT),
                    line.toLowerCase(Locale.ROOT))) {
                write("saved", saved);
                assertArrayEquals(der, ok("convert @saved --format der"));
            }
        }
    }

    @Test
    void aDamagedLineIsRefusedUnquoted() throws Exception {
        String start = bobSecret.substring(0, 70);
        String rest = bobSecret.substring(70);
        Map<String, String> causes = Map.of(
                start + "\n" + rest,
                "line 2: the identity is damaged: its checksum",
                start + rest.toLowerCase(Locale.ROOT),
                "mixes upper and lower case",
                start + " " + rest,
                "a character that does not belong",
                "KEY=" + bobSecret,
                "put it on a line of its own",
                line(AgeLine.RECIPIENT, "bob.key"),
                "line 2: the recipient holds no public key");
        for (Map.Entry<String, String> damaged : causes.entrySet()) {
            write("saved", "\r\n" + damaged.getKey());
            fails("inspect @saved", damaged.getValue());
            assertFalse(terminal.errors.toString().toUpperCase(Locale.ROOT).contains(rest.substring(0, 8)));
        }
    }

    @Test
    void convertingInPlaceLosesNoComment() throws Exception {
        write("saved", "# Bob\n" + bobSecret);
        fails("convert @saved -f -o @saved", "the rest would be lost");
        write("saved", bob + "\n" + bobSecret);
        fails("convert @saved -f -o @saved", "the rest would be lost");
        write("saved", "\ufeff\n" + bobSecret + "\r\n");
        ok("convert @saved -f -o @saved --format der");
        assertArrayEquals(read("bob.key"), read("saved"));
    }

    @Test
    void aKeyThatWasJoinedToACommentIsNotSkipped() throws Exception {
        for (String first : List.of(alice + " # Alice", alice + " # Alice ", alice + "\n# the end", "# " + alice)) {
            write("joined", first + bob + "\n" + alice + "\n");
            fails("encrypt -R @joined @note", "its comment runs into a public key");
            fails("encrypt -r @joined @note", "its comment runs into a public key");
        }
        write("identity", "# recipient: " + bob + "\n" + bobSecret + " # " + bob + "\n");
        ok("inspect @identity");
    }

    @Test
    void aNewFileMayBeNamedAfterAKey() throws Exception {
        ok("encrypt -r " + bob + " @note -o @for-" + bob.substring(0, 40) + ".age");
    }

    @Test
    void aKeyFileMayEndInAnEncryptedFile() throws Exception {
        write("both", text("pubkey @bob.key") + text("encrypt -a -r " + bob + " @note"));
        assertEquals(text("inspect @bob.pub"), text("inspect @both"));
    }

    @Test
    void onlyDecryptTakesSeveralIdentities() throws Exception {
        write("both", aliceSecret + "\n# Bob\n" + bobSecret + "\n");
        for (String recipient : List.of(alice, bob + "\r", bob.toUpperCase(Locale.ROOT))) {
            ok("encrypt -r " + recipient + " @note -f -o @sealed");
            assertEquals("noon", text("decrypt -i @both @sealed"));
        }
        fails("pubkey @both", "2 different keys");
        fails("decrypt --raw -i @both @sealed", "--raw takes one key, not 2");
        fails("decrypt -i @sealed @sealed", "it is an encrypted file, not a key");
        write("public", alice + "\n" + bob);
        fails("decrypt -i @public @sealed", "the private key is needed");
    }

    @Test
    void aLineInTheWrongPlaceIsNotRepeated() throws Exception {
        for (String command : List.of("encrypt -r ", "encrypt -R ", "decrypt -i ", "pubkey ", "keygen -o ")) {
            fails(command + bobSecret, "is an NTRU private key, which other users can see");
            assertFalse(terminal.errors.toString().contains(bobSecret.substring(80, 90)));
        }
        fails("encrypt -R " + bob, "only 'encrypt -r' takes the line itself");
        fails("encrypt -r @bob.pub -r " + bob.substring(0, 99), "--recipient number 2: the recipient is damaged");
        fails("encrypt -r age1.pub", "no such file");
    }

    @Test
    void aRecipientsKeyFileLeavesNobodyOut() throws Exception {
        String block = pem("PUBLIC KEY", read("alice.pub"));
        Authority authority = new Authority();
        PublicKey other = KeyPairGenerator.getInstance("EC").generateKeyPair().getPublic();
        Map<String, String> causes = Map.of(
                alice + "\n" + bob, "with --recipients-file",
                block + bob, "2 different keys",
                aliceSecret + "\n" + bob, "2 different keys",
                alice + "\nage1" + DATA, "line 2: it is a native age recipient",
                block + "age1" + DATA, "a native age recipient",
                alice + "\n" + bob.substring(1), "line 2: it is part of an age line",
                block + bob.substring(1), "part of an age line",
                block + "Bob: " + bob, "a line of its own",
                block + pem("RSA PUBLIC KEY", new byte[9]), "RSA PUBLIC KEY",
                block + pem("CERTIFICATE", authority.certify(other).getEncoded()), "not for an NTRU key");
        for (Map.Entry<String, String> file : causes.entrySet()) {
            write("saved", file.getKey());
            fails("encrypt -r @saved @note", file.getValue());
        }
        write(
                "saved",
                "# was age1" + DATA + "\n" + block
                        + pem("CERTIFICATE", authority.certificate().getEncoded()));
        ok("encrypt -r @saved @note");
    }

    @Test
    void aRecipientsFileGivesEachOfItsKeys() throws Exception {
        save("carol", "ntruhps2048677");
        savePair("dave", "ntruhps2048509");
        savePair("gone", "ntruhps2048509");
        X509Certificate carol = new Authority().certify(NTRU.decodePublicKey(read("carol.pub")));
        String gone = pem("PUBLIC KEY", read("gone.pub")) + line(AgeLine.RECIPIENT, "gone.pub") + "\n";
        String team = "\ufeff# Alice\n" + pem("PUBLIC KEY", read("alice.pub")) + "\n" + gone.replaceAll("(?m)^", "# ")
                + pem("CERTIFICATE", carol.getEncoded()).indent(2);
        write("more", bob);
        for (String end : List.of("\n", "\r\n", "\r")) {
            write("team", team.replace("\n", end));
            ok("encrypt -R @team -r @dave.pub -R @more @note -f -o @sealed");
            for (String name : List.of("alice", "bob", "carol", "dave")) {
                assertEquals("noon", text("decrypt -i @" + name + ".key @sealed"));
            }
            fails("decrypt -i @gone.key @sealed", "cannot decrypt");
        }
        fails("encrypt -R @team @note -f -o @team", "read as --recipients-file");
        fails("encrypt --raw -R @team @note", "--raw takes one key, not 2");
        write("one", alice);
        write("block", ok("encrypt --raw -R @one @note"));
        assertEquals("noon", text("decrypt --raw -i @alice.key @block"));
        assertEquals(2, run("encrypt @absent"));
    }

    @Test
    void aBadEntryIsRefusedWithItsLineNumber() throws Exception {
        String block = pem("PUBLIC KEY", read("alice.pub"));
        PublicKey other = KeyPairGenerator.getInstance("EC").generateKeyPair().getPublic();
        Map<String, String> causes = Map.ofEntries(
                Map.entry("Alice", "it is neither"),
                Map.entry(alice.substring(0, 400), "the recipient is damaged"),
                Map.entry(aliceSecret, "it is a private key"),
                Map.entry(pem("PRIVATE KEY", read("alice.key")), "it is a private key"),
                Map.entry(pem("PUBLIC KEY", read("alice.key")), "it is a private key"),
                Map.entry(pem("PUBLIC KEY", other.getEncoded()), "Not an NTRU key"),
                Map.entry(pem("CERTIFICATE", new Authority().certificate().getEncoded()), "its certificate is not"),
                Map.entry(pem("X509 CRL", new byte[9]), "its X509 CRL block is neither"),
                Map.entry(block.replaceAll("-----END.*", ""), "its PUBLIC KEY block has no END line"),
                Map.entry(block.strip() + bob, "its block must have"),
                Map.entry(block.replaceFirst("\n", "\n#"), "its PUBLIC KEY block is damaged"));
        for (Map.Entry<String, String> entry : causes.entrySet()) {
            write("team", bob + "\r\n\r# next\n" + entry.getKey() + "\n" + bob);
            fails("encrypt -R @team @note", "team: line 4: " + entry.getValue());
        }
        write("team", "\n# " + bob);
        fails("encrypt -r @bob.pub -R @team @note", "it has no recipient");
        write("team", bob.getBytes(StandardCharsets.UTF_16));
        fails("encrypt -R @team @note", "UTF-8");
        fails("encrypt -r @team @note", "UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            age1DATA                    | a native age recipient (X25519)
            age1pq1DATA                 | a native age recipient (ML-KEM-768
            age1tag1DATA                | a native age recipient (for a hardware key)
            age1yubikey1DATA            | a recipient of another age plugin
            AGE-SECRET-KEY-1DATA        | a native age identity (X25519)
            AGE-SECRET-KEY-PQ-1DATA     | a native age identity (ML-KEM-768
            AGE-PLUGIN-YUBIKEY-1DATA    | an identity of another age plugin
            ssh-ed25519\tAAAAC3/DATA\tme | an SSH key
            """)
    void anotherProgramsKeyIsNamed(String shape, String what) throws Exception {
        String key = shape.replace("DATA", DATA);
        write("alone", "# public key: age1" + DATA + "\n" + key + "\n");
        write("beside", bobSecret + "\n" + key + "\n");
        for (String command : List.of(
                "encrypt -r " + key,
                "decrypt -i " + key,
                "encrypt -r @alone",
                "encrypt -R @alone",
                "decrypt -i @alone",
                "decrypt -i @beside")) {
            fails(command, what);
            assertTrue(terminal.errors.toString().contains("use the age program, with age-plugin-ntru"));
            assertFalse(terminal.errors.toString().contains(DATA.substring(0, 8)));
        }
    }

    @Test
    void anSshPrivateKeyIsNamed() throws Exception {
        write("id", pem("OPENSSH PRIVATE KEY", new byte[99]));
        fails("decrypt -i @id", "it holds an SSH key");
        fails("encrypt -R @id", "line 1: it is an SSH key");
    }

    private void save(String name, String set) throws IOException, GeneralSecurityException {
        NtruPrivateKey key = StoredKeys.privateKey(set);
        write(name + ".key", key.getEncoded());
        write(name + ".pub", key.getPublicKey().getEncoded());
    }

    private String line(AgeLine kind, String name) throws IOException {
        return new String(kind.write(read(name)), US_ASCII).strip();
    }
}
