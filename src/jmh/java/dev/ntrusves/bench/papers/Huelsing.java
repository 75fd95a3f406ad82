package dev.ntrusves.bench.papers;

import dev.ntrusves.Ntru;
import dev.ntrusves.bench.KemBenchmark;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Job;
import dev.ntrusves.bench.report.Lab;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.internal.kem.Kem2017StepsBenchmark;
import dev.ntrusves.spec.ParameterSet;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.StatUtils;

/** Hülsing, Rijneveld, Schanck and Schwabe, Table 2 and section 6: the 2017 KEM, and where its time goes. */
final class Huelsing {
    /** The paper counts cycles at 3.5 GHz. */
    private static final double CYCLES_PER_MICROSECOND = 3500;

    private static final int PRODUCT_CYCLES = 11_722;
    private static final int MOD_Q_CYCLES = 107_726;
    private static final int MOD_3_CYCLES = 159_606;

    /** An operation, and its steps under the headings multiplication, inversion, sampling and hashing. */
    private record Recipe(String label, Operation operation, int cycles, List<List<Score>> steps) {}

    private Huelsing() {}

    static String steps(Lab lab) throws GeneralSecurityException {
        Job steps = Job.of(Kem2017StepsBenchmark.class, Jobs.STEP);
        Score timesH = lab.time(steps, "multiplyByH");
        Score timesF = lab.time(steps, "multiplyByFAndFp");
        Score timesG = lab.time(steps, "multiplyByG");
        Score modQ = lab.time(steps, "invertModQ");
        Score mod3 = lab.time(steps, "invertMod3");
        Score sample = lab.time(steps, "sample");
        Score hash = lab.time(steps, "hash");
        List<Recipe> recipes = List.of(
                new Recipe(
                        "key pair",
                        Operation.GENERATE,
                        307_914,
                        List.of(List.of(timesG), List.of(modQ, mod3), List.of(sample, sample), List.of())),
                new Recipe(
                        "encapsulate",
                        Operation.ENCRYPT,
                        48_646,
                        List.of(List.of(timesH), List.of(), List.of(sample, sample), List.of(hash))),
                new Recipe(
                        "decapsulate",
                        Operation.DECRYPT,
                        67_338,
                        List.of(List.of(timesF, timesH), List.of(), List.of(sample), List.of(hash))));

        Job kem = Job.of(KemBenchmark.class, Jobs.WHOLE).with("set", Kem2017StepsBenchmark.SET);
        Table split = new Table("operation", "time", "multiplication", "inversion", "sampling", "hashing", "the rest");
        Claim fast = new Claim(
                "Constant-time NTRU can be fast, which we take to mean within twice the published time",
                ratio -> ratio <= 2,
                "plain Java takes %s as long as the AVX2 assembly did on a Haswell",
                Figures::ratio);
        for (Recipe recipe : recipes) {
            Score whole = lab.time(kem, recipe.operation);
            fast.add(whole.mean() * CYCLES_PER_MICROSECOND / recipe.cycles);
            double[] shares = recipe.steps.stream()
                    .mapToDouble(heading ->
                            100 * heading.stream().mapToDouble(Score::mean).sum() / whole.mean())
                    .toArray();
            split.row(
                    recipe.label,
                    cell(whole, recipe.cycles),
                    DoubleStream.of(shares).mapToObj(Figures::percent).toList(),
                    Figures.percent(100 - StatUtils.sum(shares)));
        }
        Table alone = new Table("product r * h", "inverse modulo q", "inverse modulo 3")
                .row(cell(timesH, PRODUCT_CYCLES), cell(modQ, MOD_Q_CYCLES), cell(mod3, MOD_3_CYCLES));
        Claim inversion = new Claim(
                "Inversion is most of key generation (87% in the paper)",
                share -> share > 50, "here it is %s", Figures::percent);
        inversion.add(
                100 * modQ.plus(mod3).mean() / lab.time(kem, Operation.GENERATE).mean());
        Claim sameSizes = Claim.matches(
                "Keys and ciphertexts have the published sizes", 0, bytes -> Figures.whole(bytes) + " bytes");
        return Claim.section(List.of(sizes(sameSizes), split, alone), sameSizes, fast, inversion);
    }

    private static Table sizes(Claim same) throws GeneralSecurityException {
        ParameterSet set = Ntru.standard().parameterSet(Kem2017StepsBenchmark.SET);
        BiFunction<Integer, Integer, String> cell = (ours, published) -> {
            same.add(Math.abs(ours - published));
            return Published.bytes(ours, published);
        };
        return new Table("private key, bytes", "public key, bytes", "ciphertext, bytes")
                .row(
                        cell.apply(set.privateKeyBytes(), 1422),
                        cell.apply(set.publicKeyBytes(), 1140),
                        cell.apply(set.ciphertextBytes(), 1281));
    }

    private static String cell(Score ours, int cycles) {
        return Published.cell(ours, Figures.number(cycles / CYCLES_PER_MICROSECOND));
    }
}
