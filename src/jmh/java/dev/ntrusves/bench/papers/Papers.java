package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import java.util.List;

/** The experiments of the five papers, and how their results are written. */
public final class Papers {
    public static final List<Part> ALL = List.of(
            new MultipliersPart(),
            new OperationsPart(),
            new RsaPart(),
            new CountsPart(),
            new WindowPart(),
            new TextbookPart(),
            new DevicesPart(),
            new FormsPart(),
            new HashesPart(),
            new StrengthPart(),
            new MessagesPart(),
            new Kem2017Part());

    /** The binary sets of simple form, on which Buchmann et al. and Lee et al. compare multipliers. */
    static final List<String> SIMPLE_SETS =
            List.of("ees251ep6", "ees347ep2", "ees397ep1", "ees491ep1", "ees587ep1-binary", "ees787ep1");

    private static final String PAGE = "docs/papers.md";

    private Papers() {}

    /** Fills the region that bears the part's name. */
    static void publish(Lab lab, Part part, String verdict, Table... tables) {
        StringBuilder text = new StringBuilder();
        for (Table table : tables) {
            text.append(table.markdown()).append('\n');
        }
        lab.publish(PAGE, part.name(), text + verdict);
    }

    /** A cell with our figure and, in brackets, the paper's. */
    static String beside(String ours, String published) {
        return ours + " (" + published + ")";
    }

    /** A cell of two times in microseconds. */
    static String times(double ours, double publishedMillis) {
        return beside(Figures.number(ours), Figures.plain(1000 * publishedMillis));
    }

    /** The share of the baseline's time that is saved, in percent. */
    static double saving(double baseline, double time) {
        return 100 * (1 - time / baseline);
    }

    static String percent(double value) {
        return Long.toString(Math.round(value)).replace('-', '−') + "%";
    }
}
