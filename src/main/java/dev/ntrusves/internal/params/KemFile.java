package dev.ntrusves.internal.params;

import dev.ntrusves.internal.params.KemParameters.Family;
import java.security.InvalidAlgorithmParameterException;
import java.util.List;
import java.util.Locale;

/** Reads the file of a KEM set. */
public final class KemFile {
    private static final List<String> FIELDS = List.of("name", "scheme", "N", "q");
    private static final List<String> SCHEMES = List.of("hps", "hrss", "hrss-2017");

    private KemFile() {}

    /** Reads and checks every field. */
    public static KemParameters read(Fields fields) throws InvalidAlgorithmParameterException {
        Family family = Family.valueOf(
                fields.choice("scheme", SCHEMES).toUpperCase(Locale.ROOT).replace('-', '_'));
        fields.allowOnly(FIELDS);
        int n = fields.prime("N", SvesFile.MIN_N, SvesFile.MAX_N);
        if (!generates(2, n) || !generates(3, n)) { // otherwise Phi_N splits and some keys have no inverse
            throw fields.refuse("N", "both 2 and 3 must generate the units modulo " + n);
        }
        int q = fields.powerOfTwo("q", 4, SvesFile.MAX_Q);
        return new KemParameters(fields.text("name"), family, n, Integer.numberOfTrailingZeros(q));
    }

    /** Reads the file of a composite set, and returns the name of its base. */
    public static String readBase(Fields fields) throws InvalidAlgorithmParameterException {
        fields.choice("scheme", List.of("composite"));
        fields.allowOnly(List.of("name", "scheme", "base"));
        return fields.text("base");
    }

    private static boolean generates(int generator, int prime) {
        int order = 1;
        for (int power = generator; power != 1; power = power * generator % prime) {
            order++;
        }
        return order == prime - 1;
    }
}
