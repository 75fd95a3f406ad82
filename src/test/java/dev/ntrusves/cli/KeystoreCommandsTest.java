package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.it.Authority;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeystoreCommandsTest extends ToolFixture {
    private static final String ENTRY = " -k @store -a me --store-password-env STORE";
    private static final char[] PASSWORD = "changeit".toCharArray();

    private KeyPair pair;

    @BeforeEach
    void saveKey() throws Exception {
        pair = savePair("a", "ntruhps2048677");
        terminal.variables.put("STORE", new String(PASSWORD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PKCS12", "JKS", "JCEKS"})
    void aBareKeyGoesInAndComesOut(String type) throws Exception {
        ok("import @a.key --store-type " + type + ENTRY);
        assertTrue(terminal.errors.toString().contains("placeholder"));
        assertEquals("rw-------", permissions("store"));
        assertEquals(type, load().getType().toUpperCase(Locale.ROOT));
        X509Certificate placeholder = (X509Certificate) load().getCertificate("me");
        placeholder.checkValidity();
        assertEquals("CN=me", placeholder.getSubjectX500Principal().getName());
        assertEquals(
                pair.getPublic(),
                NTRU.decodePublicKey(placeholder.getPublicKey().getEncoded()));

        ok("export --unprotected --format der -o @back" + ENTRY);
        assertArrayEquals(read("a.key"), read("back"));
        assertEquals("rw-------", permissions("back"));
    }

    @Test
    void aChainIsPutInOrderAndTheRestOfTheStoreIsKept() throws Exception {
        Authority authority = new Authority();
        X509Certificate own = authority.certify(pair.getPublic());
        savePair("b", "ees677ep1");
        ok("import @b.key -k @store -a other --store-password-env STORE");
        Files.setPosixFilePermissions(file("store"), PosixFilePermissions.fromString("rw-r-----"));
        write("chain", pem("CERTIFICATE", authority.certificate().getEncoded()) + pem("CERTIFICATE", own.getEncoded()));

        fails("import @b.key -c @chain" + ENTRY, "none of the certificates");
        fails("import @a.key -c @a.pub" + ENTRY, "no certificate");
        ok("import @a.key -c @chain" + ENTRY);
        assertEquals(List.of(own, authority.certificate()), List.of(load().getCertificateChain("me")));
        assertTrue(load().isKeyEntry("other"));
        assertEquals("rw-r-----", permissions("store"));

        write("bundle", pem("CERTIFICATE", own.getEncoded()) + pem("PRIVATE KEY", read("a.key")));
        fails("import @bundle" + ENTRY, "--force");
        ok("import @bundle --force" + ENTRY);
        assertEquals(List.of(own), List.of(load().getCertificateChain("me")));
    }

    @Test
    void anEntryMayHaveAPasswordOfItsOwn() throws Exception {
        save("JKS", "me", "changeit", "entry");
        fails("export" + ENTRY, "--password-file");
        fails("export --password-env STORE" + ENTRY, "password is wrong");
        terminal.typed.add("entry");
        assertArrayEquals(read("a.key"), ok("export --unprotected --format der" + ENTRY));
    }

    @Test
    void mistakesLeaveTheStoreAlone() throws IOException {
        fails("export" + ENTRY, "no such file");
        fails("import @a.pub" + ENTRY, "private key is needed");
        ok("import @a.key" + ENTRY);
        fails("export -k @store -a you --store-password-env STORE", "[me]");
        fails("import @a.key -f -k @a.pub -a me --store-password-env STORE", "not a readable keystore");
        terminal.variables.put("STORE", "wrong");
        fails("export" + ENTRY, "password is wrong");
        fails("import @a.key -f" + ENTRY, "password is wrong");
    }

    @Test
    void anEntryOfAnUnknownSetIsNamedAndSparesTheOthers() throws IOException {
        write(
                "mine.conf",
                Files.readString(Path.of("params/ees401ep1.conf"))
                        .replaceFirst("(?m)^name = .*", "name = x-stored")
                        .replaceFirst("(?m)^oid = .*", "oid = 7f0001"));
        ok("keygen --params @mine.conf -s x-stored -o @mine.key");
        ok("import --params @mine.conf @mine.key -k @store -a mine --store-password-env STORE");
        ok("import @a.key" + ENTRY);
        // The JDK keeps the certificates that it has parsed until it is asked to parse null. A new process has none.
        assertThrows(
                CertificateException.class,
                () -> CertificateFactory.getInstance("X.509").generateCertificate(null));
        fails("export -k @store -a mine --store-password-env STORE", "Unknown parameter set x-stored");
        assertArrayEquals(read("a.key"), ok("export --unprotected --format der" + ENTRY));
    }

    @Test
    @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "later JDKs take any password")
    void aPasswordThatTheJdkRefusesIsNamedAsTheCause() throws IOException {
        terminal.variables.put("STORE", "pässword");
        fails("import @a.key" + ENTRY, "printable ASCII");
    }

    @ParameterizedTest
    @CsvSource({"cl\uFFFD\uFFFD, locale", "cl?, '?'", "'me\r', line end", "'m\u001Be', control character", "'', empty"})
    void anAliasThatDidNotArriveAsTypedIsRefused(String alias, String cause) throws IOException {
        fails("import @a.key -k @store -a " + alias + " --store-password-env STORE", cause);
    }

    @Test
    void aStoreUnderAMangledPasswordAndAliasGivesItsKeyButTakesNoOther() throws Exception {
        save("JKS", "cl\uFFFD", "p\0w\0", "p\0w\0");
        write("password", "pw".getBytes(UTF_16LE));
        ok("export -k @store -a cl\uFFFD --store-password-file @password");
        fails("import @a.key -k @store -a me --store-password-file @password", "UTF-16");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PKCS12", "JKS", "JCEKS"})
    void aMangledPasswordIsNotCalledWrong(String type) throws Exception {
        save(type, "me", "changeit", "changeit");
        terminal.variables.put("STORE", "p\uFFFD\uFFFDss");
        fails("export" + ENTRY, "locale");
        write("password", "changeit".getBytes(UTF_16LE));
        fails("export -k @store -a me --store-password-file @password", "UTF-16");
        write("password", "");
        fails("export -k @store -a me --store-password-file @password", "empty");
    }

    private void save(String type, String alias, String storePassword, String entryPassword) throws Exception {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        Certificate[] chain = {new Authority().certify(pair.getPublic())};
        store.setKeyEntry(alias, pair.getPrivate(), entryPassword.toCharArray(), chain);
        try (OutputStream out = Files.newOutputStream(file("store"))) {
            store.store(out, storePassword.toCharArray());
        }
    }

    @Test
    void aProtectedKeyDoesNotGoUnderAnEmptyPassword() throws Exception {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        ByteArrayOutputStream encoded = new ByteArrayOutputStream();
        store.store(encoded, new char[0]);
        write("store", encoded.toByteArray());
        write("empty", "");
        ok("convert @a.key --new-password-env STORE -o @locked");
        fails(
                "import @locked --password-env STORE -k @store -a me --store-password-file @empty",
                "lose its protection");
    }

    @Test
    void aStoreWithoutAMacTakesOnlyThePasswordOfItsKeys() throws Exception {
        Map<String, String> bare =
                Map.of("keystore.pkcs12.macAlgorithm", "NONE", "keystore.pkcs12.certProtectionAlgorithm", "NONE");
        bare.forEach(System::setProperty);
        try {
            ok("import @a.key" + ENTRY);
        } finally {
            bare.keySet().forEach(System::clearProperty);
        }
        terminal.variables.put("TYPO", "changeti");
        fails("import @a.key -k @store -a you --store-password-env TYPO", "password is wrong");
        ok("import @a.key -k @store -a you --store-password-env STORE");
    }

    @Test
    void aPasswordThatOpensNothingIsNotDroppedInSilence() throws Exception {
        fails("convert @a.key --password-env STORE -o @out", "--new-password-file");
        ok("convert @a.key --password-env STORE --unprotected -o @out");
    }

    private KeyStore load() throws Exception {
        return KeyStore.getInstance(file("store").toFile(), PASSWORD);
    }
}
