package dev.ntrusves.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ntrusves.Ntru;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each JDK's real keytool, and its other means of handling keys, against the packaged jar. */
@Execution(ExecutionMode.CONCURRENT)
class KeytoolIT {
    private static final String PRELUDE = """
            keytool() { command keytool -J-XX:TieredStopAtLevel=1 -J-Duser.language=en "$@"; }
            S="-keystore store.p12 -storepass changeit"
            P=(-providerpath "$PROVIDER" -providerclass dev.ntrusves.NtruProvider)
            ME="-alias me -signer ca -dname CN=me -ext ku:c=keyEncipherment,dataEncipherment"
            echo security.provider.13=NTRU > static.security
            STATIC=-Djava.security.properties=static.security
            keytool -genkeypair $S -alias ca -keyalg EC -dname CN=ca -ext bc:c
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> choices() {
        // Between them, both ways to choose a set meet both algorithms.
        return Jdk.all().stream()
                .flatMap(jdk -> Stream.of(
                        Arguments.of(jdk, "NTRUSVES", "-groupname EES787EP1", "ees787ep1", 192, "ees1087ep2"),
                        Arguments.of(
                                jdk,
                                "NTRU",
                                "-groupname ntruhps2048677x25519",
                                "ntruhps2048677x25519",
                                256,
                                "ntruhrss1373")));
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("choices")
    void aKeyIsGeneratedListedMovedAndUsed(Jdk jdk, String algorithm, String choice, String set, int size, String sized)
            throws Exception {
        String script = """
                keytool -genkeypair $S "${P[@]}" $ME -keyalg %1$s %2$s
                keytool -genkeypair $S "${P[@]}" -alias sized -signer ca -dname CN=sized -keyalg %1$s -keysize %3$d
                keytool -J--module-path="$PROVIDER" -J--add-modules=dev.ntrusves -addprovider NTRU -list -v $S -alias me
                keytool -exportcert -rfc $S -alias me -file me.pem
                keytool -importcert -noprompt -keystore trust.p12 -storepass changeit -alias me -file me.pem
                move() {
                    keytool -importkeystore "${P[@]}" -srcalias me -srckeystore $1 -srcstorepass changeit \\
                        -destkeystore $2 -deststoretype $3 -deststorepass changeit
                }
                move store.p12 moved.jks JKS
                move moved.jks moved.jceks JCEKS
                move moved.jceks moved.p12 PKCS12
                java $STATIC -cp "$PROVIDER:$PROBES" dev.ntrusves.it.Probe me.pem store.p12 moved.jks moved.jceks
                java $STATIC -p "$PROVIDER" -cp "$PROBES" dev.ntrusves.it.Probe me.pem moved.p12
                """;
        new Shell(jdk, folder)
                .expect(
                        PRELUDE + script.formatted(algorithm, choice, size),
                        "Certificate chain length: 2",
                        "Subject Public Key Algorithm: " + (jdk.release() < 22 ? algorithm : set),
                        "opened store.p12\nopened moved.jks\nopened moved.jceks\nopened moved.p12");
        assertEquals(set, setOf("trust.p12", "me"));
        assertEquals(sized, setOf("store.p12", "sized"));
    }

    @Test
    void aSetAsTheAlgorithmGivesThatSetBehindBouncyCastle() throws Exception {
        new Shell(Jdk.CURRENT, folder).run(PRELUDE + """
                echo security.provider.13=org.bouncycastle.jce.provider.BouncyCastleProvider > bc.security
                keytool -J-cp -J'%s' -J-Djava.security.properties=bc.security \\
                    -genkeypair $S "${P[@]}" $ME -keyalg ntruhps2048677
                """.formatted(PageScript.bouncyCastle()));
        assertEquals("ntruhps2048677", setOf("store.p12", "me"));
    }

    @Test
    void thePemClassesOfJdk25ReadAndWriteOurKeys() throws Exception {
        Optional<Jdk> jdk = Jdk.of(25);
        assumeTrue(jdk.isPresent(), "JDK25_HOME is not set");
        new Shell(jdk.get(), folder).expect("""
                java --enable-preview --source 25 -cp "$PROVIDER" "$PROBES/it/PemRoundTrip.java"
                java -jar "$TOOL" inspect NTRUSVES-pair.pem
                SECRET=changeit java -jar "$TOOL" inspect NTRU-protected.pem --password-env SECRET
                """, "ees677ep1", "ntruhps2048677");
    }

    private String setOf(String store, String alias) throws Exception {
        Certificate certificate = KeyStore.getInstance(folder.resolve(store).toFile(), "changeit".toCharArray())
                .getCertificate(alias);
        return Ntru.standard()
                .decodePublicKey(certificate.getPublicKey().getEncoded())
                .getParameterSet()
                .name();
    }
}
