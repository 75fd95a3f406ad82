package dev.ntrusves.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.util.Arrays;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;

/** A key file that has been read, and whose key can be decoded or unlocked later. Closing wipes it. */
final class LoadedKey implements AutoCloseable {
    final Input input;
    final byte[] content;
    final KeyFile parts;

    private LoadedKey(Input input, byte[] content) throws Failure, CertificateException {
        this.input = input;
        this.content = content;
        parts = new KeyFile(content);
    }

    static LoadedKey from(Input input) throws Failure, IOException {
        byte[] content = input.read(KeyFile.MAX_BYTES, "a key file");
        try {
            return new LoadedKey(input, content);
        } catch (Failure | GeneralSecurityException e) {
            Arrays.fill(content, (byte) 0);
            throw new Failure(input.name(), e);
        }
    }

    boolean isProtected() {
        return !parts.protectedKeys.isEmpty();
    }

    /**
     * Whether it has no certificate, second block, text or attribute, which writing the key again would leave out. A
     * protected key's attributes are seen only once it has been unlocked.
     */
    boolean holdsOneKeyAlone() {
        return parts.isEmpty()
                || (parts.parts() == 1
                        && !parts.hasOtherText()
                        && parts.certificates.isEmpty()
                        && parts.privateKeys.stream().noneMatch(LoadedKey::hasAttributes));
    }

    private static boolean hasAttributes(byte[] pkcs8) {
        PrivateKeyInfo info = PrivateKeyInfo.getInstance(pkcs8);
        Arrays.fill(info.getPrivateKey().getOctets(), (byte) 0);
        return info.getAttributes() != null && info.getAttributes().size() > 0;
    }

    @Override
    public void close() {
        parts.wipe();
        Arrays.fill(content, (byte) 0);
    }
}
