package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Call.GENERATE;
import static dev.ntrusves.bench.papers.Papers.times;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.LineChart;
import dev.ntrusves.bench.report.Scale;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Nandanavanam et al., Table VI: NTRU against RSA at each strength, on messages of 32 bytes. */
final class StrengthPart implements Part {
    private static final Call ENCRYPT = Call.ENCRYPT.of(32);
    private static final Call DECRYPT = Call.DECRYPT.of(32);
    private static final List<Call> CALLS = List.of(GENERATE, ENCRYPT, DECRYPT);
    /** A larger key takes from many seconds to many minutes to find. */
    private static final int LARGEST_GENERATED = 4096;

    /** The milliseconds are those of {@link #CALLS}. */
    private record Ntru(String set, List<Double> millis) {}

    private record Rsa(int strength, int bits, List<Double> millis) {}

    /** By strength. The paper has no set for 160 bits. */
    private static final Map<Integer, Ntru> NTRU = Map.of(
            112, new Ntru("ees401ep2", List.of(3.18, 0.09, 0.1)),
            128, new Ntru("ees443ep1", List.of(3.52, 0.08, 0.11)),
            192, new Ntru("ees593ep1", List.of(7.18, 0.12, 0.14)),
            256, new Ntru("ees743ep1", List.of(8.55, 0.16, 0.26)));

    private static final List<Rsa> RSA = List.of(
            new Rsa(112, 2048, List.of(629.96, 0.38, 11.48)),
            new Rsa(128, 3072, List.of(2195.55, 0.67, 27.39)),
            new Rsa(160, 4096, List.of(11_071.32, 0.96, 61.47)),
            new Rsa(192, 7680, List.of(146_691.5, 3.22, 400.5)),
            new Rsa(256, 15360, List.of(1_129_128.0, 11.45, 2827.29)));

    @Override
    public String name() {
        return "iot-strength";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table("strength", "scheme", "key pair", "encrypt", "decrypt");
        LineChart chart = new LineChart(
                "NTRU and RSA by strength",
                "strength as the paper rates it, bits",
                Scale.LINEAR,
                "µs",
                Scale.LOGARITHMIC);
        RsaLeads leads = new RsaLeads();
        for (Rsa paper : RSA) {
            List<Call> calls = paper.bits <= LARGEST_GENERATED ? CALLS : List.of(ENCRYPT, DECRYPT);
            ToDoubleFunction<Call> rsa = Ciphers.timeRsa(lab, paper.bits, calls);
            table.row(row(paper.strength, "RSA-" + paper.bits, calls, rsa, paper.millis));
            plot(chart, "RSA", paper.strength, rsa);
            Ntru rival = NTRU.get(paper.strength);
            if (rival != null) {
                ToDoubleFunction<Call> ntru = Ciphers.time(lab, rival.set, CALLS);
                table.row(row(paper.strength, rival.set, CALLS, ntru, rival.millis));
                plot(chart, "NTRU", paper.strength, ntru);
                calls.forEach(call -> leads.add(call, rsa, ntru));
            }
        }
        Papers.publish(lab, this, leads.verdict(), table);
        lab.draw("docs/charts/strength.svg", chart);
    }

    private static List<String> row(
            int strength, String scheme, List<Call> timed, ToDoubleFunction<Call> micros, List<Double> millis) {
        List<String> cells = new ArrayList<>(List.of(Integer.toString(strength), scheme));
        for (int i = 0; i < CALLS.size(); i++) {
            Call call = CALLS.get(i);
            cells.add(times(timed.contains(call) ? micros.applyAsDouble(call) : Double.NaN, millis.get(i)));
        }
        return cells;
    }

    private static void plot(LineChart chart, String scheme, int strength, ToDoubleFunction<Call> micros) {
        chart.point(scheme + " encrypt", strength, micros.applyAsDouble(ENCRYPT));
        chart.point(scheme + " decrypt", strength, micros.applyAsDouble(DECRYPT));
    }
}
