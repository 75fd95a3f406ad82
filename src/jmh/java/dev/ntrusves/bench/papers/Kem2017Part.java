package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.papers.Papers.percent;
import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.internal.kem.Kem2017Steps.DECAPSULATE;
import static dev.ntrusves.internal.kem.Kem2017Steps.ENCAPSULATE;
import static dev.ntrusves.internal.kem.Kem2017Steps.GENERATE;
import static dev.ntrusves.internal.kem.Kem2017Steps.HASH;
import static dev.ntrusves.internal.kem.Kem2017Steps.INVERT_MOD_3;
import static dev.ntrusves.internal.kem.Kem2017Steps.INVERT_MOD_Q;
import static dev.ntrusves.internal.kem.Kem2017Steps.SAMPLE;
import static dev.ntrusves.internal.kem.Kem2017Steps.TIMES_F_AND_FP;
import static dev.ntrusves.internal.kem.Kem2017Steps.TIMES_G;
import static dev.ntrusves.internal.kem.Kem2017Steps.TIMES_H;

import dev.ntrusves.Ntru;
import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.internal.kem.Kem2017Steps;
import dev.ntrusves.spec.ParameterSet;
import java.util.ArrayList;
import java.util.List;

/** Huelsing et al., Table 2 and section 6: the sizes and times of the 2017 KEM, and where the time goes. */
final class Kem2017Part implements Part {
    /** The paper counts cycles at 3.5 GHz. */
    private static final double CYCLES_PER_MICROSECOND = 3500;

    private static final int PRODUCT_CYCLES = 11_722;
    private static final int MOD_Q_CYCLES = 107_726;
    private static final int MOD_3_CYCLES = 159_606;

    /** An operation, and the steps that it makes under the headings multiplication, inversion, sampling and hashing. */
    private record Recipe(String operation, int publishedCycles, List<List<String>> steps) {}

    private static final Recipe KEY_PAIR = new Recipe(
            GENERATE,
            307_914,
            List.of(List.of(TIMES_G), List.of(INVERT_MOD_3, INVERT_MOD_Q), List.of(SAMPLE, SAMPLE), List.of()));

    private static final List<Recipe> RECIPES = List.of(
            KEY_PAIR,
            new Recipe(
                    ENCAPSULATE, 48_646, List.of(List.of(TIMES_H), List.of(), List.of(SAMPLE, SAMPLE), List.of(HASH))),
            new Recipe(
                    DECAPSULATE,
                    67_338,
                    List.of(List.of(TIMES_F_AND_FP, TIMES_H), List.of(), List.of(SAMPLE), List.of(HASH))));

    @Override
    public String name() {
        return "huelsing";
    }

    @Override
    public void run(Lab lab) throws Exception {
        ParameterSet set = Ntru.standard().parameterSet(Kem2017Steps.SET);
        Table sizes = new Table("private key, bytes", "public key, bytes", "ciphertext, bytes")
                .row(
                        KeySizes.cell(set.privateKeyBytes(), 1422),
                        KeySizes.cell(set.publicKeyBytes(), 1140),
                        KeySizes.cell(set.ciphertextBytes(), 1281));
        boolean sameSizes =
                set.privateKeyBytes() == 1422 && set.publicKeyBytes() == 1140 && set.ciphertextBytes() == 1281;

        Timings t =
                lab.time(Fork.of(Kem2017Steps.class).timing(Kem2017Steps.ALL).repeated(2));
        Table split = new Table("operation", "time", "multiplication", "inversion", "sampling", "hashing", "the rest");
        Series slowdown = new Series();
        for (Recipe recipe : RECIPES) {
            double whole = t.micros(recipe.operation);
            slowdown.add(whole * CYCLES_PER_MICROSECOND / recipe.publishedCycles);
            List<String> cells = new ArrayList<>(List.of(recipe.operation, cell(whole, recipe.publishedCycles)));
            double rest = 100;
            for (List<String> steps : recipe.steps) {
                double share = 100 * steps.stream().mapToDouble(t::micros).sum() / whole;
                cells.add(percent(share));
                rest -= share;
            }
            cells.add(percent(rest));
            split.row(cells);
        }
        Table steps = new Table("product r * h", "inverse modulo q", "inverse modulo 3")
                .row(
                        cell(t.micros(TIMES_H), PRODUCT_CYCLES),
                        cell(t.micros(INVERT_MOD_Q), MOD_Q_CYCLES),
                        cell(t.micros(INVERT_MOD_3), MOD_3_CYCLES));

        double inversion = 100 * (t.micros(INVERT_MOD_Q) + t.micros(INVERT_MOD_3)) / t.micros(GENERATE);
        String verdict = """
                - Keys and ciphertexts have the published sizes. %s.
                - Constant-time NTRU can be fast, key generation included. %s, if that is within twice the \
                published time: plain Java takes %s as long as the AVX2 assembly did on a Haswell.
                - Inversion is most of key generation. %s: it is %s of it, and %s in the paper.
                """.formatted(
                        Series.verdict(sameSizes),
                        slowdown.verdict(ratio -> ratio <= 2),
                        slowdown.ratios(),
                        Series.verdict(inversion > 50),
                        percent(inversion),
                        percent(100.0 * (MOD_Q_CYCLES + MOD_3_CYCLES) / KEY_PAIR.publishedCycles));
        Papers.publish(lab, this, verdict, sizes, split, steps);
    }

    private static String cell(double micros, int publishedCycles) {
        return beside(number(micros), number(publishedCycles / CYCLES_PER_MICROSECOND));
    }
}
