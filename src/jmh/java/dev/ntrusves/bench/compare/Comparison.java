package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Part;
import dev.ntrusves.bench.report.Report;
import java.util.List;

/** The command that writes docs/benchmarks.md and the README's headline. */
public final class Comparison {
    private static final String PAGE = "docs/benchmarks.md";

    private Comparison() {}

    public static void main(String[] args) throws Exception {
        ColdCurve cold = new ColdCurve();
        List<Part> parts = List.of(
                new Part("kem", PAGE, Races::kem),
                new Part("composite", PAGE, Costs::composite),
                new Part("sves", PAGE, Races::sves),
                new Part("cold", PAGE, cold::write),
                new Part("headline", "README.md", lab -> Headline.write(lab, cold)),
                new Part("long-messages", PAGE, Costs::longMessages),
                new Part("streams", PAGE, Costs::streams),
                new Part("tool", PAGE, ToolRace::write),
                new Part("resources", PAGE, Costs::resources));
        new Report(Comparison.class, List.of(Jvm.JDK_17, Jvm.JDK_25), parts).main(args);
    }
}
