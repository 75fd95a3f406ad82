package dev.ntrusves.internal.params;

import dev.ntrusves.internal.params.KemParameters.Family;
import dev.ntrusves.internal.params.SvesParameters.Dialect;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;

/** Reads a parameter file, refusing numbers with which the scheme would hang or cut a message short. */
final class SetFile {
    private static final int MIN_N = 251;
    private static final int MAX_N = 1499;
    private static final int MAX_Q = (1 << 15) - 1;
    private static final int MIN_RANDOM_BYTES = 10;
    private static final int MAX_CANDIDATE_BITS = 16;
    private static final int MAX_LENGTH_BYTE = 255;

    private static final List<String> SCHEMES = List.of("binary", "ternary", "bc", "hps", "hrss", "hrss-2017");
    private static final List<String> HASHES = List.of("SHA-1", "SHA-256", "SHA-512", "SHA3-256", "SHA3-512");
    private static final List<String> KEM_FIELDS = List.of("name", "scheme", "N", "q");
    private static final List<String> SVES_FIELDS = List.of(
            "name", "scheme", "oid", "N", "q", "dF", "dr", "dg", "dm0", "bLen", "hTruncLen", "maxMsgLen", "hash", "c");

    private final Fields fields;

    private SetFile(Fields fields) {
        this.fields = fields;
    }

    static Parameters read(Fields fields) throws InvalidAlgorithmParameterException {
        SetFile file = new SetFile(fields);
        return switch (fields.choice("scheme", SCHEMES)) {
            case "binary" -> file.sves(Dialect.BINARY);
            case "ternary" -> file.sves(Dialect.EESS);
            case "bc" -> file.sves(Dialect.BC);
            case "hps" -> file.kem(Family.HPS);
            case "hrss" -> file.kem(Family.HRSS);
            default -> file.kem(Family.HRSS_2017);
        };
    }

    /** Writes every field of a user's set but its name. Fingerprints hash this text, so it is a stored format. */
    static String numbers(SvesParameters set) {
        boolean binary = set.dialect() == Dialect.BINARY;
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

    private KemParameters kem(Family family) throws InvalidAlgorithmParameterException {
        fields.allowOnly(KEM_FIELDS);
        int n = prime("N", MIN_N, MAX_N);
        if (!generates(2, n) || !generates(3, n)) { // otherwise Phi_N splits and some keys have no inverse
            throw fields.refuse("N", "both 2 and 3 must generate the units modulo " + n);
        }
        return new KemParameters(fields.text("name"), family, n, Integer.numberOfTrailingZeros(powerOfTwo()));
    }

    private SvesParameters sves(Dialect dialect) throws InvalidAlgorithmParameterException {
        boolean binary = dialect == Dialect.BINARY;
        boolean bc = dialect == Dialect.BC;
        List<String> known = new ArrayList<>(SVES_FIELDS);
        if (bc) {
            known.addAll(List.of("f", "minCallsR"));
        }
        fields.allowOnly(known);

        int n = prime("N", MIN_N, MAX_N);
        int q = binary ? prime("q", 3, MAX_Q) : powerOfTwo();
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
                dialect,
                oid(),
                n,
                q,
                dF,
                dr,
                bc && fields.choice("f", List.of("1+3F", "F")).equals("F"),
                dg.get(0),
                binary ? 0 : dg.get(1),
                fields.number("dm0", 0, n / (binary ? 2 : 3)),
                bLen,
                fields.number("hTruncLen", 0, Short.MAX_VALUE),
                fields.number("maxMsgLen", 1, Math.min(room - bLen, MAX_LENGTH_BYTE)),
                fields.choice("hash", HASHES),
                fields.number("c", Integer.SIZE - Integer.numberOfLeadingZeros(n), MAX_CANDIDATE_BITS),
                bc ? fields.number("minCallsR", 1, MAX_N) : 0);
        if (set.hTruncLen() > set.ringLen()) {
            throw fields.refuse("hTruncLen", "the public key has only " + set.ringLen() + " bytes");
        }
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

    private int powerOfTwo() throws InvalidAlgorithmParameterException {
        int q = fields.number("q", 4, MAX_Q);
        if (Integer.bitCount(q) != 1) {
            throw fields.refuse("q", "must be a power of two, got " + q);
        }
        return q;
    }

    private int prime(String field, int min, int max) throws InvalidAlgorithmParameterException {
        int value = fields.number(field, min, max);
        for (int divisor = 2; divisor * divisor <= value; divisor++) {
            if (value % divisor == 0) {
                throw fields.refuse(field, "must be a prime, got " + value);
            }
        }
        return value;
    }

    private static boolean generates(int generator, int prime) {
        int order = 1;
        for (int power = generator; power != 1; power = power * generator % prime) {
            order++;
        }
        return order == prime - 1;
    }

    private static String join(List<Integer> numbers) {
        StringJoiner joined = new StringJoiner(",");
        for (int number : numbers) {
            joined.add(Integer.toString(number));
        }
        return joined.toString();
    }
}
