package dev.ntrusves.internal.keys;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.security.InvalidKeyException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.junit.jupiter.api.Test;

/** Wiping relies on Bouncy Castle not copying the contents of an OCTET STRING, which a new release could change. */
class DerTest {
    @Test
    void closingWipesTheStringsInsideTheLibrarysObjects() throws Exception {
        ASN1OctetString written;
        ASN1Encodable read;
        try (Der der = new Der()) {
            written = der.secretString(3);
            System.arraycopy(new byte[] {1, 2, 3}, 0, written.getOctets(), 0, 3);
            byte[] encoded = Der.encode(new DERSequence(written));
            read = Der.sequence(der.parse(encoded), 1, 1, "a sequence").getObjectAt(0);
            assertArrayEquals(new byte[] {1, 2, 3}, Der.octets(read, "a secret"));
        }
        assertArrayEquals(new byte[3], written.getOctets());
        assertArrayEquals(new byte[3], Der.octets(read, "a secret"));
    }

    @Test
    void parsesUpTo16KiB() throws Exception {
        int longest = 16 * 1024 - 4; // after a tag and three bytes of length
        try (Der der = new Der()) {
            byte[] fits = new DEROctetString(new byte[longest]).getEncoded();
            assertArrayEquals(new byte[longest], Der.octets(der.parse(fits), "zeros"));
            byte[] tooLong = new DEROctetString(new byte[longest + 1]).getEncoded();
            assertThrows(InvalidKeyException.class, () -> der.parse(tooLong));
        }
    }
}
