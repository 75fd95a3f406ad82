package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.whole;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.HeldBytes;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.List;

/** The heap that a key holds. */
final class MemoryPart implements Part {
    private static final int SAMPLE = 300;
    private static final int CROWD = 10_000;

    /** By default a full collection leaves some garbage in place, which would count as the keys'. */
    private static final Jvm EXACT = Jvm.JDK_25.with("-XX:MarkSweepDeadRatio=0");

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table sizes = new Table("set", "public key, decoded", "public key, used", "private key, used");
        for (String set : Comparison.WIDTH_SETS) {
            List<String> cells = new ArrayList<>(List.of(set));
            for (HeldBytes.Kind kind : HeldBytes.Kind.values()) {
                cells.add(number(perKey(lab, EXACT, set, kind, SAMPLE)));
            }
            sizes.row(cells);
        }
        Table crowds = new Table("set", whole(CROWD) + " used public keys under `-Xmx256m` (target: they fit)");
        for (String set : Comparison.DEFAULT_SETS) {
            double bytes = perKey(lab, EXACT.with("-Xmx256m"), set, HeldBytes.Kind.USED_PUBLIC, CROWD);
            crowds.row(
                    set, Double.isNaN(bytes) ? "**out of memory: miss**" : number(bytes * CROWD / (1 << 20)) + " MB");
        }
        lab.publish(Comparison.PAGE, "memory", sizes.markdown() + "\n" + crowds.markdown());
    }

    private static double perKey(Lab lab, Jvm jvm, String set, HeldBytes.Kind kind, int count) throws Exception {
        return lab.figure(
                "heap: " + count + " " + kind + " keys of " + set + ", bytes each",
                () -> Comparison.probe(lab, jvm, List.of(), HeldBytes.class, set, kind.name(), String.valueOf(count)));
    }
}
