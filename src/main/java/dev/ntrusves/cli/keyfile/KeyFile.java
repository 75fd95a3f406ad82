package dev.ntrusves.cli.keyfile;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.internal.ct.Wipe;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;

/** A key file that has been read, and whose key can be decoded or unlocked later. Closing wipes it. */
public final class KeyFile implements AutoCloseable {
    static final int MAX_BYTES = 1 << 20;

    private final Input input;
    final byte[] content;
    final KeyParts parts;

    private KeyFile(Input input, byte[] content) throws Failure, CertificateException {
        this.input = input;
        this.content = content;
        parts = new KeyParts(content);
    }

    public static KeyFile from(Input input) throws Failure, IOException {
        return from(input, readStart(input));
    }

    /** Reads all of a key file, and enough of any other file to tell that it is too long for one. */
    public static byte[] readStart(Input input) throws Failure, IOException {
        return input.readStart(MAX_BYTES + 1);
    }

    /** Takes over what {@link #readStart} returned. */
    public static KeyFile from(Input input, byte[] start) throws Failure {
        byte[] content = input.within(MAX_BYTES, "a key file", start);
        try {
            return new KeyFile(input, content);
        } catch (Failure | GeneralSecurityException e) {
            Wipe.wipe(content);
            throw new Failure(input.name(), e);
        }
    }

    public Input input() {
        return input;
    }

    public List<X509Certificate> certificates() {
        return parts.certificates;
    }

    public boolean isProtected() {
        return !parts.protectedKeys.isEmpty();
    }

    /**
     * Whether it has no certificate, second block, text or attribute, which writing the key again would leave out. A
     * protected key's attributes are seen only once it has been unlocked.
     */
    public boolean holdsOneKeyAlone() {
        return parts.isEmpty()
                || (parts.count() == 1
                        && !parts.hasOtherText()
                        && parts.certificates.isEmpty()
                        && parts.privateKeys.stream().noneMatch(KeyFile::hasAttributes));
    }

    private static boolean hasAttributes(byte[] pkcs8) {
        PrivateKeyInfo info = PrivateKeyInfo.getInstance(pkcs8);
        Wipe.wipe(info.getPrivateKey().getOctets());
        return info.getAttributes() != null && info.getAttributes().size() > 0;
    }

    @Override
    public void close() {
        parts.wipe();
        Wipe.wipe(content);
    }
}
