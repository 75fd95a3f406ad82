package dev.ntrusves.cli;

import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The parts of a PEM or DER file, sorted by their structure, since neither names nor labels can be trusted. */
final class KeyFile {
    static final int MAX_BYTES = 1 << 20;

    /** The JDK reads BER too, in time that grows as the square of its nesting: half a minute for a whole file. */
    private static final int MAX_PART_BYTES = 1 << 16;

    final List<byte[]> privateKeys = new ArrayList<>();
    final List<byte[]> protectedKeys = new ArrayList<>();
    final List<byte[]> publicKeys = new ArrayList<>();
    final List<X509Certificate> certificates = new ArrayList<>();

    KeyFile(byte[] content) throws Failure, CertificateException {
        if (add(content)) {
            return;
        }
        for (Pem.Block block : Pem.read(content)) {
            boolean wanted = block.label().matches("(ENCRYPTED )?PRIVATE KEY|PUBLIC KEY|(X509 )?CERTIFICATE");
            if (wanted && !add(block.decode())) {
                throw new Failure("its " + block.label() + " block is damaged");
            }
        }
    }

    boolean isEmpty() {
        return privateKeys.isEmpty() && protectedKeys.isEmpty() && publicKeys.isEmpty() && certificates.isEmpty();
    }

    void wipe() {
        privateKeys.forEach(key -> Arrays.fill(key, (byte) 0));
    }

    private boolean add(byte[] der) throws Failure, CertificateException {
        List<Integer> outline = Der.outline(der);
        if (!outline.isEmpty() && der.length > MAX_PART_BYTES) {
            throw new Failure("it holds a key or certificate of more than " + MAX_PART_BYTES + " bytes");
        }
        if (Collections.indexOfSubList(outline, List.of(Der.INTEGER, Der.SEQUENCE, Der.OCTET_STRING)) == 0) {
            return privateKeys.add(der);
        }
        if (outline.equals(List.of(Der.SEQUENCE, Der.OCTET_STRING))) {
            return protectedKeys.add(der);
        }
        if (outline.equals(List.of(Der.SEQUENCE, Der.BIT_STRING))) {
            return publicKeys.add(der);
        }
        if (outline.equals(List.of(Der.SEQUENCE, Der.SEQUENCE, Der.BIT_STRING))) {
            return certificates.add(certificate(der));
        }
        return false;
    }

    static X509Certificate certificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }
}
