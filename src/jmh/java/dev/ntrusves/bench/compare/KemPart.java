package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.ratio;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The KEM against Bouncy Castle's and against the JDK's ML-KEM. */
final class KemPart implements Part {
    static final List<String> SETS = List.of(
            "ntruhps2048509", "ntruhps2048677", "ntruhps4096821", "ntruhps40961229", "ntruhrss701", "ntruhrss1373");

    private static final Map<Task, Target> AGAINST_BOUNCY_CASTLE = Map.of(
            Task.GENERATE, Target.atLeast(40), Task.ENCRYPT, Target.atLeast(8), Task.DECRYPT, Target.atLeast(12));
    private static final Map<Task, Target> AGAINST_ML_KEM =
            Map.of(Task.ENCRYPT, Target.atLeast(1.7), Task.DECRYPT, Target.atLeast(1.5));

    @Override
    public String name() {
        return "kem";
    }

    @Override
    public void run(Lab lab) throws IOException {
        lab.publish(
                Comparison.PAGE,
                "kem",
                Race.table(lab, SETS, AGAINST_BOUNCY_CASTLE::get, List.of()).markdown());
        lab.publish(Comparison.PAGE, "kem-random", withRandomSource(lab).markdown());
        lab.publish(Comparison.PAGE, "ml-kem", againstMlKem(lab).markdown());
    }

    static Heat.Scores mlKem(Lab lab) throws IOException {
        return new Heat(Comparison.DEFAULT_KEM)
                .with(Contestant.ML_KEM, Task.CORE)
                .run(lab, Jvm.JDK_25, fork -> fork.repeated(Comparison.JVMS));
    }

    /** Bouncy Castle's own choice of source is {@code new SecureRandom()}, so each ratio has one kind on both sides. */
    private static Table withRandomSource(Lab lab) throws IOException {
        Table table = new Table(
                "set",
                "key pair, `new SecureRandom()`, µs",
                "lead",
                "encapsulate, `new SecureRandom()`, µs",
                "lead",
                "encapsulate, `DRBG`, µs",
                "lead");
        for (String set : SETS) {
            Race race = Race.of(lab, set);
            Heat.Scores peer = race.peers().get(0);
            double generate = race.ours().micros(Contestant.OURS_WITH_SECURE_RANDOM, Task.GENERATE);
            double encapsulate = race.ours().micros(Contestant.OURS_WITH_SECURE_RANDOM, Task.ENCRYPT);
            double withDrbg = race.ours().micros(Contestant.OURS_WITH_DRBG, Task.ENCRYPT);
            table.row(
                    set,
                    number(generate),
                    ratio(peer.micros(Contestant.BC_KEM, Task.GENERATE) / generate),
                    number(encapsulate),
                    ratio(peer.micros(Contestant.BC_KEM, Task.ENCRYPT) / encapsulate),
                    number(withDrbg),
                    ratio(peer.micros(Contestant.BC_KEM_WITH_DRBG, Task.ENCRYPT) / withDrbg));
        }
        return table;
    }

    private static Table againstMlKem(Lab lab) throws IOException {
        Race race = Race.of(lab, Comparison.DEFAULT_KEM);
        Heat.Scores mlKem = mlKem(lab);
        Table table = new Table("operation", race.set() + ", µs", "ML-KEM-768, µs", "lead", "target");
        for (Task task : Task.CORE) {
            double lead = mlKem.best(task) / race.micros(task);
            Target target = AGAINST_ML_KEM.get(task);
            table.row(
                    Comparison.label(race.set(), task),
                    number(race.micros(task)),
                    number(mlKem.best(task)),
                    target == null ? ratio(lead) : target.judge(lead),
                    target == null ? Figures.NONE : target.toString());
        }
        return table;
    }
}
