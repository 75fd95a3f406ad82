package dev.ntrusves.internal.params;

import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** Reads the file of an SVES set, refusing numbers with which the scheme would hang or cut a message short. */
public final class SvesFile {
    static final int MIN_N = 251;
    static final int MAX_N = 1499;
    static final int MAX_Q = (1 << 15) - 1;

    private static final int MIN_RANDOM_BYTES = 10;
    private static final int MAX_CANDIDATE_BITS = 16;
    private static final int MAX_LENGTH_BYTE = 255;
    private static final List<String> HASHES = List.of("SHA-1", "SHA-256", "SHA-512", "SHA3-256", "SHA3-512");
    private static final List<String> FIELDS = List.of(
            "name", "scheme", "oid", "N", "q", "dF", "dr", "dg", "dm0", "bLen", "hTruncLen", "maxMsgLen", "hash", "c");

    private final Fields fields;

    private SvesFile(Fields fields) {
        this.fields = fields;
    }

    /**
     * Reads the fields that every dialect has.
     *
     * @param ownFields the further ones that the dialect will read
     */
    public static SvesParameters read(Fields fields, int p, List<String> ownFields)
            throws InvalidAlgorithmParameterException {
        List<String> known = new ArrayList<>(FIELDS);
        known.addAll(ownFields);
        fields.allowOnly(known);
        return new SvesFile(fields).read(p);
    }

    /** Writes every field of a user's set but its name. The set digest hashes this text, so it is a stored format. */
    public static String definition(SvesParameters set) {
        boolean binary = set.p() == 2;
        return "scheme=" + (binary ? "binary" : "ternary")
                + "\noid=" + HexFormat.of().formatHex(set.oid())
                + "\nN=" + set.n()
                + "\nq=" + set.q()
                + "\ndF=" + join(set.dF())
                + "\ndr=" + join(set.dr())
                + "\ndg=" + join(binary ? List.of(set.gPlus()) : List.of(set.gPlus(), set.gMinus()))
                + "\ndm0=" + set.dm0()
                + "\nbLen=" + set.bLen()
                + "\nhTruncLen=" + set.hTruncLen()
                + "\nmaxMsgLen=" + set.maxMsgLen()
                + "\nhash=" + set.hash()
                + "\nc=" + set.c()
                + "\n";
    }

    private SvesParameters read(int p) throws InvalidAlgorithmParameterException {
        boolean binary = p == 2;

        int n = fields.prime("N", MIN_N, MAX_N);
        int q = binary ? fields.prime("q", 3, MAX_Q) : fields.powerOfTwo("q", 4, MAX_Q);
        if (q == n) {
            throw fields.refuse("q", "must differ from N, or x^N - 1 is a power of x - 1");
        }
        List<Integer> dF = weights("dF", n, binary);
        List<Integer> dr = weights("dr", n, binary);
        if (dr.size() != dF.size()) {
            throw fields.refuse("dr", "must have as many factors as dF");
        }
        List<Integer> dg = weightsOfG(n, binary);
        // A block is b, a length byte and the message. A binary coefficient carries one bit; two trits carry three.
        int room = (binary ? n : 3 * (n / 2)) / 8 - 1;
        int bLen = fields.number("bLen", MIN_RANDOM_BYTES, room - 1);
        SvesParameters set = new SvesParameters(
                fields.text("name"),
                p,
                oid(),
                n,
                q,
                dF,
                dr,
                dg.get(0),
                binary ? 0 : dg.get(1),
                fields.number("dm0", 0, n / (binary ? 2 : 3)),
                bLen,
                fields.number("hTruncLen", 0, Short.MAX_VALUE),
                fields.number("maxMsgLen", 1, Math.min(room - bLen, MAX_LENGTH_BYTE)),
                fields.choice("hash", HASHES),
                fields.number("c", Integer.SIZE - Integer.numberOfLeadingZeros(n), MAX_CANDIDATE_BITS));
        if (binary) {
            checkInvertible(set);
        }
        return set;
    }

    /** Positions are drawn until enough different ones have appeared, which would take ever longer close to N. */
    private List<Integer> weights(String field, int n, boolean binary) throws InvalidAlgorithmParameterException {
        int mostPositions = 3 * n / 4;
        List<Integer> weights = fields.numbers(field, 1, binary ? mostPositions : mostPositions / 2);
        if (weights.size() != 1 && weights.size() != 3) {
            throw fields.refuse(field, "must be one number, or three for product form");
        }
        return weights;
    }

    private List<Integer> weightsOfG(int n, boolean binary) throws InvalidAlgorithmParameterException {
        List<Integer> dg = fields.numbers("dg", 1, n - 1);
        if (dg.size() != (binary ? 1 : 2)) {
            throw fields.refuse("dg", binary ? "must be one number" : "must be two numbers, the +1s and the -1s");
        }
        if (!binary && dg.get(0) + dg.get(1) >= n) {
            throw fields.refuse("dg", "the +1s and -1s together must be fewer than N");
        }
        return dg;
    }

    /** The weights fix f(1) and g(1). A polynomial that vanishes there shares the factor x - 1 with x^N - 1. */
    private void checkInvertible(SvesParameters set) throws InvalidAlgorithmParameterException {
        if ((1 + 2 * Odds.weight(set.dF(), 1)) % set.q() == 0) {
            throw fields.refuse("dF", "makes f(1) a multiple of q, so no f has an inverse");
        }
        if (set.gPlus() % set.q() == 0) {
            throw fields.refuse("dg", "is a multiple of q, so no g has an inverse");
        }
    }

    private int oid() throws InvalidAlgorithmParameterException {
        String text = fields.text("oid");
        boolean hex = text.length() == 6;
        for (int i = 0; i < text.length(); i++) {
            hex &= HexFormat.isHexDigit(text.charAt(i));
        }
        if (!hex) {
            throw fields.refuse("oid", "must be six hexadecimal digits, got " + Fields.quote(text));
        }
        return HexFormat.fromHexDigits(text);
    }

    private static String join(List<Integer> numbers) {
        StringJoiner joined = new StringJoiner(",");
        for (int number : numbers) {
            joined.add(Integer.toString(number));
        }
        return joined.toString();
    }
}
