package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd2_KeyTripleDES_CBC;

import dev.ntrusves.it.Authority;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A password is called wrong only when nothing else explains why a key stays shut. */
class TrueCauseTest extends ToolFixture {
    private static final String ENTRY = " -k @store -a me --store-password-env STORE";

    private KeyPair pair;

    @BeforeEach
    void saveKey() throws Exception {
        pair = savePair("a", "ntruhps2048677");
        terminal.variables.put("STORE", "changeit");
    }

    @Test
    void aKeyFilesPasswordThatArrivedMangled() throws IOException {
        write("password", "päss");
        ok("convert @a.key --new-password-file @password -o @locked");
        terminal.variables.put("UNDER_C", "p\uFFFD\uFFFDss");
        fails("inspect @locked --password-env UNDER_C", "locale");
        write("password", "pass".getBytes(UTF_16LE));
        fails("inspect @locked --password-file @password", "UTF-16");
    }

    @Test
    void anAliasThatArrivedMangled() throws IOException {
        ok("import @a.key -k @store -a clé --store-password-env STORE");
        fails("export -k @store -a cl\uFFFD\uFFFD --store-password-env STORE", "locale");
    }

    @ParameterizedTest
    @ValueSource(strings = {"PKCS12", "JKS", "JCEKS"})
    void anEntryOfASetThatIsNotLoaded(String type) throws IOException {
        Path sets = Files.copy(Path.of("src/test/resources/stored/sets/x-ternary.conf"), file("sets.conf"));
        ok("keygen --params " + sets + " -s x-ternary -o @mine.key");
        ok("import --params " + sets + " @mine.key --store-type " + type + ENTRY);
        fails("export" + ENTRY, "Unknown parameter set x-ternary");
    }

    @Test
    void anEntryUnderACipherThatTheJdkLacks() throws Exception {
        byte[] locked = new PKCS8EncryptedPrivateKeyInfoBuilder(
                        pair.getPrivate().getEncoded())
                .build(new JcePKCSPBEOutputEncryptorBuilder(pbeWithSHAAnd2_KeyTripleDES_CBC)
                        .setProvider(new BouncyCastleProvider())
                        .build("changeit".toCharArray()))
                .getEncoded();
        KeyStore store = empty("PKCS12");
        store.setKeyEntry("me", locked, chain());
        save(store, "changeit");
        fails("export" + ENTRY, "does not support its protection");
    }

    @Test
    @EnabledOnJre(value = JRE.JAVA_17, disabledReason = "later JDKs take any password")
    void anAccentedPasswordThatOpensAJceksButNoEntryOfIt() throws Exception {
        KeyStore store = empty("JCEKS");
        store.setKeyEntry("me", pair.getPrivate(), "own".toCharArray(), chain());
        save(store, "päss");
        terminal.variables.put("STORE", "päss");
        fails("export" + ENTRY, "printable ASCII");
        terminal.variables.put("OWN", "own");
        ok("export --password-env OWN" + ENTRY);
    }

    private Certificate[] chain() throws Exception {
        return new Certificate[] {new Authority().certify(pair.getPublic())};
    }

    private static KeyStore empty(String type) throws Exception {
        KeyStore store = KeyStore.getInstance(type);
        store.load(null, null);
        return store;
    }

    private void save(KeyStore store, String password) throws Exception {
        try (OutputStream out = Files.newOutputStream(file("store"))) {
            store.store(out, password.toCharArray());
        }
    }
}
