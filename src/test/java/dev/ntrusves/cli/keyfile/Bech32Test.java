package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.io.Failure;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The strings are the test vectors of BIP 173. */
class Bech32Test {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A12UEL5L",
                "a12uel5l",
                "an83characterlonghumanreadablepartthatcontainsthenumber1andtheexcludedcharactersbio1tt5tgs",
                "abcdef1qpzry9x8gf2tvdw0s3jn54khce6mua7lmqqqxw",
                "11qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqc8247j",
                "split1checkupstagehandshakeupstreamerranterredcaperred2y9e3w",
                "?1ezyfcl",
                // Invalid in the BIP for its length alone, a limit that age drops.
                "an84characterslonghumanreadablepartthatcontainsthenumber1andtheexcludedcharactersbio1569pvx"
            })
    void aValidStringIsReadAndWrittenAgain(String text) throws Failure {
        String prefix = text.substring(0, text.lastIndexOf('1'));
        assertEquals(text, new String(Bech32.encode(prefix, decode(prefix, text)), US_ASCII));
    }

    @Test
    void theAlphabetInOrderCountsFromZero() throws Failure {
        BigInteger digits = BigInteger.ZERO;
        for (int digit = 0; digit < 32; digit++) {
            digits = digits.shiftLeft(5).add(BigInteger.valueOf(digit));
        }
        assertEquals(digits, new BigInteger(1, decode("abcdef", "abcdef1qpzry9x8gf2tvdw0s3jn54khce6mua7lmqqqxw")));
    }

    /** The caller names the prefix, so a string with an invalid one is simply not what was asked for. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a  | ' 1nwldj5'    | does not begin
            a  | '\u007f1axkwrx' | does not begin
            a  | '\u00801eym55h' | does not begin
            p  | pzry9x0s0muk  | does not begin
            p  | 1pzry9x0s0muk | does not begin
            a  | 10a06t8       | does not begin
            a  | 1qzzfhee      | does not begin
            x  | x1b4n0q5v     | does not belong
            de | de1lg7wt\u00ff  | does not belong
            li | li1dgmt3      | checksum
            a  | A1G7SGD8      | checksum
            bc | bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t5 | checksum
            a  | A12uEL5L      | mixes upper and lower
            a  | a12UEL5L      | mixes upper and lower
            bc | bc1zw508d6qejxtdg4y5r3zarvaryvg6kdaj       | bits to spare
            bc | bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4 | bits to spare
            """)
    void anInvalidStringIsRefusedWithItsCause(String prefix, String text, String cause) {
        String message = assertThrows(Failure.class, () -> decode(prefix, text)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aLongStringIsReadUpToTheCap() throws Failure {
        byte[] data = new byte[(Bech32.MAX_CHARACTERS - "a1".length() - 6) * 5 / 8];
        new Random(1).nextBytes(data);
        assertArrayEquals(data, Bech32.decode("a", Bech32.encode("a", data)));
        byte[] longer = Bech32.encode("a", Arrays.copyOf(data, data.length + 1));
        assertEquals(
                "it has more than 65536 characters",
                assertThrows(Failure.class, () -> Bech32.decode("a", longer)).getMessage());
    }

    private static byte[] decode(String prefix, String text) throws Failure {
        return Bech32.decode(prefix, text.getBytes(ISO_8859_1));
    }
}
