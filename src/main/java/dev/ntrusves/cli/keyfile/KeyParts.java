package dev.ntrusves.cli.keyfile;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.internal.ct.Wipe;
import java.io.ByteArrayInputStream;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of a key file, sorted by their structure, since neither names nor labels can be trusted. */
final class KeyParts {
    /** Nothing larger is parsed: the JDK reads BER too, in time that grows as the square of its nesting. */
    private static final int MAX_PART_BYTES = 1 << 16;

    private static final Pattern COMMENT = Pattern.compile("#.*");

    final List<byte[]> privateKeys = new ArrayList<>();
    final List<byte[]> protectedKeys = new ArrayList<>();
    final List<byte[]> publicKeys = new ArrayList<>();
    final List<X509Certificate> certificates = new ArrayList<>();

    private int count;
    private boolean otherText;
    private boolean list;
    private @Nullable String passedOver;

    KeyParts(byte[] content) throws Failure, CertificateException {
        if (content.length <= MAX_PART_BYTES && add(content)) {
            count = 1;
            return;
        }
        List<Line> lines = Line.split(content);
        try {
            if (lines.stream().anyMatch(line -> AgeLine.startOf(line).isPresent())) {
                readList(content, lines);
            } else {
                readPem(content);
            }
        } catch (Failure | CertificateException e) {
            wipe();
            throw e;
        }
    }

    /** The number of age lines and PEM blocks, whatever their labels, or 1 for DER. A raw key has none. */
    int count() {
        return count;
    }

    /** Whether the file has an age line, which makes it a {@link KeyList}. */
    boolean isList() {
        return list;
    }

    /** Describes something beside the parts that looks like a key, and was not read. */
    Optional<String> passedOver() {
        return Optional.ofNullable(passedOver);
    }

    /** Whether anything but white space stands outside the parts, as all of a raw key does. */
    boolean hasOtherText() {
        return otherText;
    }

    boolean isEmpty() {
        return privateKeys.isEmpty() && protectedKeys.isEmpty() && publicKeys.isEmpty() && certificates.isEmpty();
    }

    void wipe() {
        Wipe.wipeAll(privateKeys);
    }

    /** Returns the key or certificate in a block. */
    static byte[] der(Pem.Block block) throws Failure {
        byte[] der = block.decode();
        try {
            checkSize(der);
            if (DerKind.of(der) == DerKind.UNKNOWN) {
                throw new Failure("its " + block.label() + " block is damaged");
            }
            return der;
        } catch (Failure e) {
            Wipe.wipe(der);
            throw e;
        }
    }

    /** An NTRU key cannot sign, so it is no authority's. The JDK calls a key that it does not know by its OID. */
    static boolean isForNtru(X509Certificate certificate) {
        return certificate.getBasicConstraints() < 0
                && certificate.getPublicKey().getAlgorithm().matches("NTRU.*|[0-9.]+");
    }

    private void readList(byte[] content, List<Line> lines) throws Failure {
        list = true;
        otherText = Line.hasComment(content);
        KeyList.read(lines, der -> {
            add(der);
            count++;
        });
    }

    private void readPem(byte[] content) throws Failure, CertificateException {
        List<Pem.Block> blocks = Pem.read(content);
        if (blocks.isEmpty() && DerKind.startsLikeDer(content)) {
            checkSize(content);
        }
        count = blocks.size();
        otherText = Pem.hasOtherText(content);
        for (Pem.Block block : blocks) {
            if (block.isKeyOrCertificate()) {
                add(der(block));
            } else if (block.label().matches(".*(KEY|KEY BLOCK|CERTIFICATE)")) {
                passedOver = StrayKey.in("BEGIN " + block.label())
                        .map(StrayKey::inFile)
                        .orElse("a block labelled " + block.label() + ", which this tool does not read");
            }
        }
        StrayKey.in(COMMENT.matcher(Pem.otherText(content)).replaceAll("")).ifPresent(key -> passedOver = key.inFile());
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

    static X509Certificate certificate(byte[] der) throws CertificateException {
        return (X509Certificate)
                CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(der));
    }
}
