package dev.ntrusves.cli;

import static dev.ntrusves.support.Noise.noise;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.it.Authority;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.security.KeyPair;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.util.List;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A password stays on its key, and is asked for only when the key is needed. */
class ProtectedKeysTest extends ToolFixture {
    private KeyPair pair;

    @BeforeEach
    void saveKey() throws Exception {
        pair = saveLocked("a", "old");
        terminal.variables.put("OLD", "old");
        terminal.variables.put("NEW", "new");
    }

    @Test
    void convertKeepsThePasswordUnlessToldOtherwise() throws Exception {
        String convert = "convert @a.locked --password-env OLD";
        assertLockedUnder("old", ok(convert + " --format der"));
        assertLockedUnder("new", ok(convert + " --new-password-env NEW"));
        assertArrayEquals(read("a.key"), ok(convert + " --format der --unprotected"));
        fails(convert + " --format raw", "--unprotected");
        fails(convert + " --unprotected --new-password-env NEW", "not both");
    }

    @Test
    void exportKeepsThePasswordThatOpenedTheEntry() throws Exception {
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        Certificate[] chain = {new Authority().certify(pair.getPublic())};
        store.setKeyEntry("shared", pair.getPrivate(), "old".toCharArray(), chain);
        store.setKeyEntry("own", pair.getPrivate(), "new".toCharArray(), chain);
        try (OutputStream out = Files.newOutputStream(file("store"))) {
            store.store(out, "old".toCharArray());
        }
        String export = "export -k @store --store-password-env OLD -a ";
        assertLockedUnder("old", ok(export + "shared"));
        terminal.typed.add("new");
        assertLockedUnder("new", ok(export + "own"));
        assertArrayEquals(read("a.key"), ok(export + "shared --format der --unprotected"));
        fails(export + "shared --format raw", "--unprotected");
    }

    @Test
    void aKeyThatIsNotNeededStaysLocked() throws Exception {
        saveLocked("b", "new");
        write("plain", noise(9));
        ok("encrypt -r @a.pub @plain -o @sealed");
        terminal.typed.add("never asked for");
        assertArrayEquals(noise(9), ok("decrypt @sealed -i @a.key -i @b.locked"));
        assertArrayEquals(noise(9), ok("decrypt @sealed -i @b.locked -i @a.key"));
        assertEquals(List.of("never asked for"), List.copyOf(terminal.typed));
        terminal.typed.clear();

        // One password, from a stream that can be read once, and wrong for the first key.
        pipeIn("old".getBytes(UTF_8));
        assertArrayEquals(noise(9), ok("decrypt @sealed -i @b.locked -i @a.locked --password-file -"));
        fails("decrypt @sealed -i @b.key -i @a.locked", "a.locked needs a password");
        fails("decrypt @sealed -i @a.locked -i @b.locked --password-env NEW", "a.locked: the password is wrong");
        fails("decrypt @sealed -i @b.locked --password-env NEW", "other keys");
        fails("decrypt -i @a.locked --password-file -", "only one thing");
    }

    private void assertLockedUnder(String password, byte[] key) throws IOException {
        write("written", key);
        fails("inspect @written", "needs a password");
        terminal.typed.add(password);
        assertTrue(text("inspect @written").endsWith(text("inspect @a.pub").replaceAll("(?s).*SHA-256", "")));
    }

    /** Locks with few iterations, to keep the tests quick. */
    private KeyPair saveLocked(String name, String password) throws Exception {
        KeyPair saved = savePair(name, "ees677ep1");
        write(
                name + ".locked",
                new PKCS8EncryptedPrivateKeyInfoBuilder(read(name + ".key"))
                        .build(new JcePKCSPBEOutputEncryptorBuilder(NISTObjectIdentifiers.id_aes256_CBC)
                                .setProvider(new BouncyCastleProvider())
                                .build(password.toCharArray()))
                        .getEncoded());
        return saved;
    }
}
