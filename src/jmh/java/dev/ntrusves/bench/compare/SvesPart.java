package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.PeerSet;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** SVES against net.sf.ntru and Bouncy Castle's NTRUEngine. */
final class SvesPart implements Part {
    static final List<String> SETS =
            Stream.of(PeerSet.values()).map(PeerSet::twin).toList();

    private static final Map<Task, Target> EACH = Map.of(
            Task.GENERATE, Target.atLeast(10), Task.ENCRYPT, Target.atLeast(2.5), Task.DECRYPT, Target.atLeast(2.5));
    private static final Map<Task, Target> MEAN =
            Map.of(Task.GENERATE, Target.atLeast(30), Task.ENCRYPT, Target.atLeast(7), Task.DECRYPT, Target.atLeast(8));

    @Override
    public String name() {
        return "sves";
    }

    @Override
    public void run(Lab lab) throws IOException {
        Table pairs = Race.table(lab, SETS, EACH::get, List.of(Peer.NET_SF_NTRU));
        Table means = new Table("operation", "geometric mean of the four leads", "target");
        for (Task task : Task.CORE) {
            Target target = MEAN.get(task);
            means.row(Comparison.label(SETS.get(0), task), target.judge(meanLead(lab, task)), target.toString());
        }
        lab.publish(Comparison.PAGE, "sves", pairs.markdown() + "\n" + means.markdown());
    }

    static double meanLead(Lab lab, Task task) throws IOException {
        List<Double> leads = new ArrayList<>();
        for (String set : SETS) {
            leads.add(Race.of(lab, set).lead(task));
        }
        return Figures.geometricMean(leads);
    }
}
