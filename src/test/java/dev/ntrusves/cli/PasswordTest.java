package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.security.Provider;
import java.util.List;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.KeyDerivationFunc;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfoBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEOutputEncryptorBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bouncy Castle stands on the other side of each protected key. */
class PasswordTest extends ToolFixture {
    private static final String PASSWORD = "pässwörd 密";
    private static final Provider PEER = new BouncyCastleProvider();

    private byte[] pkcs8;

    @BeforeEach
    void saveKey() throws Exception {
        pkcs8 = savePair("a", "ees677ep1").getPrivate().getEncoded();
        terminal.variables.put("SECRET", PASSWORD);
    }

    @Test
    void thePeerOpensOurs() throws Exception {
        terminal.typed.addAll(List.of(PASSWORD, PASSWORD));
        var info = new PKCS8EncryptedPrivateKeyInfo(ok("convert @a.key --protect --format der"));
        var decryptor =
                new JcePKCSPBEInputDecryptorProviderBuilder().setProvider(PEER).build(PASSWORD.toCharArray());
        assertArrayEquals(pkcs8, info.decryptPrivateKeyInfo(decryptor).getEncoded());
        var scheme = PBES2Parameters.getInstance(info.getEncryptionAlgorithm().getParameters());
        var derivation = PBKDF2Params.getInstance(scheme.getKeyDerivationFunc().getParameters());
        assertEquals(
                NISTObjectIdentifiers.id_aes256_CBC,
                scheme.getEncryptionScheme().getAlgorithm());
        assertEquals(
                PKCSObjectIdentifiers.id_hmacWithSHA256, derivation.getPrf().getAlgorithm());
        assertEquals(600_000, derivation.getIterationCount().intValue());
    }

    @Test
    void weOpenThePeersWithAPasswordFromEachSource() throws Exception {
        write("locked", pem("ENCRYPTED PRIVATE KEY", protect(NISTObjectIdentifiers.id_aes128_CBC)));
        String convert = "convert @locked --unprotected --format der";
        assertArrayEquals(pkcs8, ok(convert + " --password-env SECRET"));
        for (String saved : List.of(PASSWORD, PASSWORD + "\n", "\uFEFF" + PASSWORD + "\r\nsecond line")) {
            write("password", saved);
            assertArrayEquals(pkcs8, ok(convert + " --password-file @password"));
        }
        terminal.typed.add(PASSWORD);
        assertArrayEquals(pkcs8, ok(convert));

        terminal.typed.add("wrong");
        fails(convert, "password is wrong");
        fails(convert, "--password-file");
        fails(convert + " --password-env ABSENT", "not set");
        fails(convert + " --password-env SECRET --password-file @password", "only one");
        write("password", PASSWORD.getBytes(UTF_16));
        fails(convert + " --password-file @password", "UTF-8");
    }

    @Test
    void otherSchemesAndEndlessDerivationsAreRefused() throws Exception {
        write("locked", protect(PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC));
        fails("inspect @locked --password-env SECRET", "PBES2");

        var info = new PKCS8EncryptedPrivateKeyInfo(protect(NISTObjectIdentifiers.id_aes256_CBC));
        var endless = new PBES2Parameters(
                new KeyDerivationFunc(
                        PKCSObjectIdentifiers.id_PBKDF2, new PBKDF2Params(new byte[16], Integer.MAX_VALUE)),
                PBES2Parameters.getInstance(info.getEncryptionAlgorithm().getParameters())
                        .getEncryptionScheme());
        write(
                "locked",
                new org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo(
                                new AlgorithmIdentifier(PKCSObjectIdentifiers.id_PBES2, endless),
                                info.getEncryptedData())
                        .getEncoded());
        fails("inspect @locked --password-env SECRET", "iterations");
    }

    @Test
    void protectionIsNeverSilentlyLeftOut() throws IOException {
        terminal.typed.addAll(List.of("one", "two"));
        fails("keygen --protect -o @new", "differ");
        terminal.variables.put("MANGLED", "p\uFFFDss");
        fails("keygen --new-password-env MANGLED -o @new", "locale");
        write("empty", "\n");
        fails("keygen --new-password-file @empty -o @new", "empty");
        fails("keygen --new-password-env SECRET --format raw -o @new", "raw key cannot");
        fails("convert @a.pub --new-password-env SECRET", "private key is needed");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-16LE, secret, NUL",
        "UTF-16BE, secret, NUL",
        "UTF-32LE, secret, NUL",
        "UTF-16LE, '中\n', NUL",
        "UTF-16LE, пароль, control character",
        "UTF-16, secret, not UTF-8",
        "x-UTF-16LE-BOM, secret, not UTF-8",
        "ISO-8859-1, secreté, not UTF-8",
        "UTF-8, 'secret\u001A!', control character",
        "UTF-8, \uFEFF\uFEFFsecret, byte-order mark"
    })
    void nothingIsLockedUnderAMangledFile(String charset, String text, String cause) throws IOException {
        write("password", text.getBytes(charset));
        fails("keygen --new-password-file @password -o @new", cause);
        fails("import @a.key -k @store -a me --store-password-file @password", cause);
        assertFalse(terminal.errors.toString().contains("secret"));
    }

    @ParameterizedTest
    @CsvSource({"'secret\r', line end", "\uFEFFsecret, byte-order mark", "'secret\u001B[D', control character"})
    void nothingIsLockedUnderAMangledVariableOrKeystroke(String password, String cause) throws IOException {
        terminal.variables.put("MANGLED", password);
        fails("keygen --new-password-env MANGLED -o @new", cause);
        terminal.typed.addAll(List.of(password, password));
        fails("keygen --protect -o @new", cause);
    }

    /** Version 0.1.0 locked keys under such files. */
    @Test
    void aKeyThatIsLockedUnderAMangledFileStillOpensWithIt() throws Exception {
        write("password", "pw\r\n".getBytes(UTF_16LE));
        write("locked", protect(NISTObjectIdentifiers.id_aes256_CBC, "p\0w\0"));
        assertArrayEquals(read("a.pub"), ok("pubkey @locked --format der --password-file @password"));
    }

    @Test
    void aPasswordInPlaceOfItsFileOrVariableIsNotRepeated() throws IOException {
        for (String option : List.of("--new-password-file", "--new-password-env")) {
            fails("keygen " + option + " hunter2", option);
            assertFalse(terminal.errors.toString().contains("hunter2"), option);
        }
    }

    private byte[] protect(ASN1ObjectIdentifier scheme) throws Exception {
        return protect(scheme, PASSWORD);
    }

    private byte[] protect(ASN1ObjectIdentifier scheme, String password) throws Exception {
        return new PKCS8EncryptedPrivateKeyInfoBuilder(pkcs8)
                .build(new JcePKCSPBEOutputEncryptorBuilder(scheme)
                        .setProvider(PEER)
                        .build(password.toCharArray()))
                .getEncoded();
    }
}
