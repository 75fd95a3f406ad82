package dev.ntrusves.cli.keyfile;

import dev.ntrusves.internal.ct.Wipe;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.BERTags;

/** What a piece of DER is, judged by the types of its first fields. Whether they are valid is for its reader to say. */
enum DerKind {
    PRIVATE_KEY(ASN1Integer.class, ASN1Sequence.class, ASN1OctetString.class),
    PROTECTED_KEY(ASN1Sequence.class, ASN1OctetString.class),
    PUBLIC_KEY(ASN1Sequence.class, ASN1BitString.class),
    CERTIFICATE(ASN1Sequence.class, ASN1Sequence.class, ASN1BitString.class),
    UNKNOWN;

    @SuppressWarnings("ImmutableEnumChecker") // from List.of
    private final List<Class<?>> fields;

    DerKind(Class<?>... fields) {
        this.fields = List.of(fields);
    }

    /** Leaves no copy of the bytes behind, which may be a private key. The ASN.1 library limits their nesting. */
    static DerKind of(byte[] der) {
        if (!startsLikeDer(der)) {
            return UNKNOWN;
        }
        Copies copies = new Copies(der);
        try (ASN1InputStream in = new ASN1InputStream(copies, der.length)) {
            ASN1Sequence sequence = ASN1Sequence.getInstance(in.readObject());
            for (DerKind kind : values()) {
                if (in.available() == 0 && kind.fits(sequence)) {
                    return kind;
                }
            }
            return UNKNOWN;
        } catch (IOException | RuntimeException e) {
            // Some faults are reported unchecked, and the text of either kind can quote the key.
            return UNKNOWN;
        }
    }

    static boolean startsLikeDer(byte[] bytes) {
        return bytes.length > 0 && bytes[0] == (BERTags.CONSTRUCTED | BERTags.SEQUENCE);
    }

    private boolean fits(ASN1Sequence sequence) {
        // Attributes and the public key may follow a private key.
        boolean fits = this == PRIVATE_KEY ? sequence.size() >= fields.size() : sequence.size() == fields.size();
        for (int i = 0; fits && i < fields.size(); i++) {
            fits = fields.get(i).isInstance(sequence.getObjectAt(i));
        }
        return fits;
    }

    /** On closing, wipes the arrays that were filled from it, which a parser that has failed does not hand over. */
    private static final class Copies extends ByteArrayInputStream {
        private final List<byte[]> filled = new ArrayList<>();

        Copies(byte[] der) {
            super(der);
        }

        @Override
        public synchronized int read(byte[] copy, int offset, int length) {
            filled.add(copy);
            return super.read(copy, offset, length);
        }

        @Override
        public void close() {
            for (byte[] copy : filled) {
                if (copy.length > 1) { // a value of one byte may have gone into one of the library's caches
                    Wipe.wipe(copy);
                }
            }
        }
    }
}
