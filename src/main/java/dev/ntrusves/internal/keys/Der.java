package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Wipe;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;

/**
 * Strict DER for one key, on Bouncy Castle's ASN.1. Secrets only ever stand in OCTET STRINGs, whose arrays that library
 * neither copies in nor out, so closing can wipe every one that was read or written.
 */
final class Der implements AutoCloseable {
    /** Twice the largest key of any set, with its public key attached. */
    private static final int MAX_BYTES = 16 * 1024;

    /** More than all the tags, lengths, identifiers, names and fingerprints around the secrets of one key. */
    private static final int FRAMING_BYTES = 192;

    private final List<byte[]> strings = new ArrayList<>();
    private int stringBytes;

    /** Parses exactly one value. The library also takes BER, so the value is written again and compared. */
    ASN1Primitive parse(byte[] encoded) throws InvalidKeyException {
        if (encoded.length == 0 || encoded.length > MAX_BYTES) {
            throw new InvalidKeyException("No NTRU key is encoded in " + encoded.length + " bytes");
        }
        try (ASN1InputStream in = new ASN1InputStream(new Source(encoded), encoded.length);
                Buffer again = new Buffer(encoded.length)) {
            ASN1Primitive value = in.readObject();
            if (in.available() > 0) {
                throw new InvalidKeyException("The key's DER ends with bytes left over");
            }
            if (value instanceof ASN1Set) { // one bit from a SEQUENCE, and sorting it for DER would copy its elements
                throw malformed("a SEQUENCE, not a SET");
            }
            again.append(value);
            if (!again.holds(encoded)) {
                throw new InvalidKeyException("The key is in BER, not DER");
            }
            return value;
        } catch (IOException | RuntimeException e) { // the library reports some malformed values unchecked
            // Its exception is dropped. After a damaged header it takes the secret for tags and lengths, and quotes
            // them.
            throw new InvalidKeyException("The key is not valid DER: it is cut short or damaged");
        }
    }

    /** Returns an OCTET STRING of zeros, for the caller to write a secret into. */
    ASN1OctetString secretString(int length) {
        byte[] contents = new byte[length];
        strings.add(contents);
        stringBytes += length;
        return new DEROctetString(contents);
    }

    /** Returns an OCTET STRING that holds a raw private key. */
    ASN1OctetString rawKey(PrivateKeyImpl key) {
        ASN1OctetString raw = secretString(key.getParameterSet().privateKeyBytes());
        key.writeRaw(raw.getOctets());
        return raw;
    }

    /** Returns an OCTET STRING that holds the encoding of a value with secrets. */
    ASN1OctetString nest(ASN1Primitive value) {
        try (Buffer out = new Buffer(stringBytes + FRAMING_BYTES)) {
            out.append(value);
            ASN1OctetString string = secretString(out.size());
            out.copyTo(string.getOctets());
            return string;
        }
    }

    /** Writes a value. The caller wipes the result if it has a secret string. */
    byte[] encode(ASN1Primitive value) {
        try (Buffer out = new Buffer(stringBytes + FRAMING_BYTES)) {
            out.append(value);
            return out.toByteArray();
        }
    }

    static ASN1Sequence sequenceOf(ASN1Encodable... elements) {
        return new DERSequence(elements);
    }

    static ASN1Sequence sequence(ASN1Encodable value, int min, int max, String what) throws InvalidKeyException {
        if (value instanceof ASN1Sequence sequence && sequence.size() >= min && sequence.size() <= max) {
            return sequence;
        }
        throw malformed(what);
    }

    static byte[] octets(ASN1Encodable value, String what) throws InvalidKeyException {
        if (value instanceof ASN1OctetString string) {
            return string.getOctets();
        }
        throw malformed(what + " in an OCTET STRING");
    }

    static byte[] bits(ASN1Encodable value) throws InvalidKeyException {
        if (value instanceof ASN1BitString string && string.getPadBits() == 0) {
            return string.getOctets();
        }
        throw malformed("the public key in a BIT STRING of whole bytes");
    }

    static InvalidKeyException malformed(String expected) {
        return new InvalidKeyException("Malformed key: expected " + expected);
    }

    @Override
    public void close() {
        Wipe.wipeAll(strings);
    }

    /** Notes each array that the library fills, since it hands none of them over if it then finds a fault. */
    private final class Source extends ByteArrayInputStream {
        Source(byte[] encoded) {
            super(encoded);
        }

        @Override
        public synchronized int read(byte[] into, int offset, int length) {
            if (into.length > 1) { // the library may cache a one-byte value for good
                strings.add(into);
            }
            return super.read(into, offset, length);
        }
    }

    /** Made large enough never to grow, which would leave a copy behind. */
    private static final class Buffer extends ByteArrayOutputStream {
        Buffer(int capacity) {
            super(capacity);
        }

        void append(ASN1Primitive value) {
            try {
                value.encodeTo(this, ASN1Encoding.DER);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        void copyTo(byte[] target) {
            System.arraycopy(buf, 0, target, 0, count);
        }

        /** Timing: two encodings of one value first differ in a tag or a length, never within a secret. */
        boolean holds(byte[] expected) {
            return Arrays.equals(buf, 0, count, expected, 0, expected.length);
        }

        @Override
        public void close() {
            Wipe.wipe(buf);
        }
    }
}
