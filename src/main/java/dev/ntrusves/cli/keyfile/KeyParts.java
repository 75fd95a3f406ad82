package dev.ntrusves.cli.keyfile;

import dev.ntrusves.cli.io.Failure;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The parts of a PEM or DER file, sorted by their structure, since neither names nor labels can be trusted. */
final class KeyParts {
    /** Nothing larger is parsed: the JDK reads BER too, in time that grows as the square of its nesting. */
    private static final int MAX_PART_BYTES = 1 << 16;

    final List<byte[]> privateKeys = new ArrayList<>();
    final List<byte[]> protectedKeys = new ArrayList<>();
    final List<byte[]> publicKeys = new ArrayList<>();
    final List<X509Certificate> certificates = new ArrayList<>();

    private final int count;
    private final boolean otherText;

    KeyParts(byte[] content) throws Failure, CertificateException {
        if (content.length <= MAX_PART_BYTES && add(content)) {
            count = 1;
            otherText = false;
            return;
        }
        List<Pem.Block> blocks = Pem.read(content);
        if (blocks.isEmpty() && DerKind.startsLikeDer(content)) {
            checkSize(content);
        }
        count = blocks.size();
        otherText = Pem.hasOtherText(content);
        try {
            for (Pem.Block block : blocks) {
                add(block);
            }
        } catch (Failure | CertificateException e) {
            wipe();
            throw e;
        }
    }

    /** The number of PEM blocks, whatever their labels, or 1 for a key or certificate in DER. A raw key has none. */
    int count() {
        return count;
    }

    /** Whether anything but white space stands outside the parts, as all of a raw key does. */
    boolean hasOtherText() {
        return otherText;
    }

    boolean isEmpty() {
        return privateKeys.isEmpty() && protectedKeys.isEmpty() && publicKeys.isEmpty() && certificates.isEmpty();
    }

    void wipe() {
        privateKeys.forEach(key -> Arrays.fill(key, (byte) 0));
    }

    private void add(Pem.Block block) throws Failure, CertificateException {
        if (!block.label().matches("(ENCRYPTED )?PRIVATE KEY|PUBLIC KEY|(X509 )?CERTIFICATE")) {
            return;
        }
        byte[] der = block.decode();
        try {
            checkSize(der);
            if (!add(der)) {
                throw new Failure("its " + block.label() + " block is damaged");
            }
        } catch (Failure e) {
            Arrays.fill(der, (byte) 0);
            throw e;
        }
    }

    private boolean add(byte[] der) throws CertificateException {
        return switch (DerKind.of(der)) {
            case PRIVATE_KEY -> privateKeys.add(der);
            case PROTECTED_KEY -> protectedKeys.add(der);
            case PUBLIC_KEY -> publicKeys.add(der);
            case CERTIFICATE -> certificates.add(certificate(der));
            case UNKNOWN -> false;
        };
    }

    private static void checkSize(byte[] der) throws Failure {
        if (der.length > MAX_PART_BYTES) {
            throw new Failure("it holds a key or certificate of more than " + MAX_PART_BYTES + " bytes");
        }
    }

    private static X509Certificate certificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }
}
