package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Wipe;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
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
import org.jspecify.annotations.Nullable;

/**
 * Strict DER for one key, on Bouncy Castle's ASN.1. Secrets only ever stand in OCTET STRINGs, whose arrays that library
 * neither copies in nor out, so closing can wipe every one that was read or written.
 */
final class Der implements AutoCloseable {
    /** Twice the largest key of any set, with its public key attached. */
    private static final int MAX_BYTES = 16 * 1024;

    private final List<byte[]> strings = new ArrayList<>();

    /** Parses exactly one value. The library also takes BER, so the value is written again and compared. */
    ASN1Primitive parse(byte[] encoded) throws InvalidKeyException {
        if (encoded.length == 0 || encoded.length > MAX_BYTES) {
            throw new InvalidKeyException("No NTRU key is encoded in " + encoded.length + " bytes");
        }
        try (ASN1InputStream in = new ASN1InputStream(new Source(encoded), encoded.length)) {
            ASN1Primitive value = in.readObject();
            if (in.available() > 0) {
                throw new InvalidKeyException("The key's DER ends with bytes left over");
            }
            if (value instanceof ASN1Set) { // one bit from a SEQUENCE, and sorting it for DER would copy its elements
                throw malformed("a SEQUENCE, not a SET");
            }
            // Timing: two encodings of one value first differ in a tag or a length, never within a secret.
            if (!Arrays.equals(encoded, nest(value).getOctets())) {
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
        ASN1OctetString string = secretString(new Sink(null).write(value));
        new Sink(string.getOctets()).write(value);
        return string;
    }

    /** Writes a value. The caller wipes the result if it has a secret string. */
    static byte[] encode(ASN1Primitive value) {
        byte[] encoded = new byte[new Sink(null).write(value)];
        try {
            new Sink(encoded).write(value);
            return encoded;
        } catch (Throwable failure) {
            Wipe.wipe(encoded);
            throw failure;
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

    /** Writes into an array of the right length, so that no buffer is left behind; or, without one, only counts. */
    private static final class Sink extends OutputStream {
        private final byte @Nullable [] target;
        private int count;

        Sink(byte @Nullable [] target) {
            this.target = target;
        }

        /** Returns the length of the value's DER. */
        int write(ASN1Primitive value) {
            try {
                value.encodeTo(this, ASN1Encoding.DER);
                return count;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void write(int b) {
            if (target != null) {
                target[count] = (byte) b;
            }
            count++;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (target != null) {
                System.arraycopy(bytes, offset, target, count, length);
            }
            count += length;
        }
    }
}
