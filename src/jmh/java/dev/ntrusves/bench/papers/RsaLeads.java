package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Figures;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** RSA's time divided by NTRU's, operation by operation: two papers claim that it is always above one. */
final class RsaLeads {
    private static final Map<Task, String> VERBS =
            Map.of(Task.GENERATE, "generates keys", Task.ENCRYPT, "encrypts", Task.DECRYPT, "decrypts");

    private final Map<Task, Series> leads = new EnumMap<>(Task.class);

    /** Returns the lead as a cell. */
    String add(Call call, ToDoubleFunction<Call> rsa, ToDoubleFunction<Call> ntru) {
        Series series = leads.computeIfAbsent(call.task(), task -> new Series());
        return Figures.ratio(series.add(rsa.applyAsDouble(call) / ntru.applyAsDouble(call)));
    }

    String verdict() {
        StringBuilder text = new StringBuilder();
        leads.forEach((task, series) -> text.append("- NTRU %s faster than RSA. %s: it is %s as fast.\n"
                .formatted(VERBS.get(task), series.verdict(lead -> lead > 1), series.ratios())));
        return text.toString();
    }
}
