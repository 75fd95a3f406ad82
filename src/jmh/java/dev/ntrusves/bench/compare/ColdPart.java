package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.ColdStart;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.nio.file.Path;
import java.util.List;

/** A new JVM's first key pair and round trip, with each library loaded from the jar that its users get. */
final class ColdPart implements Part {
    private static final Target NO_SLOWER = Target.atLeast(1);
    private static final Path OUR_JAR = Path.of("target", "ntrusves.jar");
    private static final int STARTS = 5;

    @Override
    public String name() {
        return "cold";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "set", "ours, ms", "Bouncy Castle, ms", "lead (" + NO_SLOWER + ")", "Bouncy Castle unsigned, ms");
        for (String set : Comparison.WIDTH_SETS) {
            Peer peer = Contestant.isKem(set) ? Peer.BC_KEM : Peer.BC_ENGINE;
            double ours = millis(lab, Contestant.OURS, set, List.of(OUR_JAR));
            double theirs =
                    Peer.of(set).isEmpty() ? Double.NaN : millis(lab, peer.contestant, set, List.of(peer.jar()));
            // Checking the jar's signature is much of the peer's time. The benchmarks' own copy has none.
            double unsigned = peer == Peer.BC_KEM ? millis(lab, peer.contestant, set, List.of()) : Double.NaN;
            table.row(set, number(ours), number(theirs), NO_SLOWER.judge(theirs / ours), number(unsigned));
        }
        lab.publish(Comparison.PAGE, "cold", table.markdown());
    }

    private static double millis(Lab lab, Contestant contestant, String set, List<Path> jars) throws Exception {
        return lab.figure(
                "cold start: " + contestant + " " + set + " " + jars + ", milliseconds",
                STARTS,
                () -> Comparison.probe(lab, Jvm.JDK_25, jars, ColdStart.class, contestant.name(), set));
    }
}
