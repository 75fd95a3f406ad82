package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.LineChart;
import dev.ntrusves.bench.report.Scale;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Nandanavanam et al., Figures 1 to 3: N = 439 in both forms against RSA-3072, by the size of the message. */
final class MessagesPart implements Part {
    private static final List<Integer> MESSAGE_BYTES = List.of(8, 32, 64);
    private static final List<String> SETS = List.of("x-439-simple", "x-439-product");
    private static final int RSA_BITS = 3072;

    @Override
    public String name() {
        return "iot-messages";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Map<Call, String> calls = new LinkedHashMap<>();
        calls.put(Call.GENERATE, "key pair");
        MESSAGE_BYTES.forEach(bytes -> calls.put(Call.ENCRYPT.of(bytes), "encrypt"));
        MESSAGE_BYTES.forEach(bytes -> calls.put(Call.DECRYPT.of(bytes), "decrypt"));
        List<Call> timed = List.copyOf(calls.keySet());

        Map<String, ToDoubleFunction<Call>> schemes = new LinkedHashMap<>();
        ToDoubleFunction<Call> rsa = Ciphers.timeRsa(lab, RSA_BITS, timed);
        RsaLeads leads = new RsaLeads();
        for (String set : SETS) {
            ToDoubleFunction<Call> ntru = Ciphers.time(lab, set, timed);
            timed.forEach(call -> leads.add(call, rsa, ntru));
            schemes.put(set, ntru);
        }
        schemes.put("RSA-" + RSA_BITS, rsa);

        List<String> header = new ArrayList<>(List.of("operation", "message, bits"));
        header.addAll(schemes.keySet());
        Table table = new Table(header);
        LineChart chart =
                new LineChart("NTRU and RSA by message size", "message, bits", Scale.LINEAR, "µs", Scale.LOGARITHMIC);
        calls.forEach((call, verb) -> {
            int bits = Byte.SIZE * call.messageBytes();
            List<String> cells = new ArrayList<>(List.of(verb, bits == 0 ? Figures.NONE : Integer.toString(bits)));
            schemes.forEach((scheme, micros) -> {
                cells.add(Figures.number(micros.applyAsDouble(call)));
                if (bits > 0) {
                    chart.point(scheme + " " + verb, bits, micros.applyAsDouble(call));
                }
            });
            table.row(cells);
        });
        Papers.publish(lab, this, leads.verdict(), table);
        lab.draw("docs/charts/message-size.svg", chart);
    }
}
