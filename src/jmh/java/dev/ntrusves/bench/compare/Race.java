package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Our library and its Java peers on the core tasks of one set, on one JDK. */
record Race(String set, Heat.Scores ours, List<Heat.Scores> peers) {
    private static final Target OLD_JDK = Target.atMost(1.5);

    /** On JDK 25, where a KEM is also timed with a random source from the caller. */
    static Race of(Lab lab, String set) throws IOException {
        Heat ours = new Heat(set).with(Contestant.OURS, Task.CORE);
        if (Contestant.isKem(set)) {
            ours.with(Contestant.OURS_WITH_SECURE_RANDOM, Task.GENERATE, Task.ENCRYPT)
                    .with(Contestant.OURS_WITH_DRBG, Task.ENCRYPT);
        }
        return run(lab, set, ours, Peer.of(set), Jvm.JDK_25, Comparison.JVMS);
    }

    private static Race run(Lab lab, String set, Heat ours, List<Peer> rivals, Jvm jvm, int jvms) throws IOException {
        List<Heat.Scores> peers = new ArrayList<>();
        for (Peer peer : rivals) {
            peers.add(peer.atItsBest(set).run(lab, jvm, fork -> fork.repeated(jvms)));
        }
        return new Race(set, ours.run(lab, jvm, fork -> fork.repeated(jvms)), peers);
    }

    double micros(Task task) {
        return ours.micros(Contestant.OURS, task);
    }

    /** How many times as fast we are as the fastest peer. */
    double lead(Task task) {
        return peers.stream().mapToDouble(peer -> peer.best(task)).min().orElseThrow() / micros(task);
    }

    /**
     * A row for each task on each of some sets that have the same peers, with JDK 17 beside JDK 25.
     *
     * @param oldPeers the peers to time on JDK 17 as well, if any
     */
    static Table table(Lab lab, List<String> sets, Function<Task, Target> targets, List<Peer> oldPeers)
            throws IOException {
        List<String> header = new ArrayList<>(List.of("set", "operation", "ours, µs"));
        Peer.of(sets.get(0)).forEach(peer -> header.add(peer.label() + ", µs"));
        header.addAll(List.of("lead", "target", "ours on JDK 17, µs", "17 ÷ 25 (" + OLD_JDK + ")"));
        oldPeers.forEach(peer -> header.add("lead over " + peer.label() + " on JDK 17"));
        Table table = new Table(header);
        for (String set : sets) {
            Race race = of(lab, set);
            Race old = run(lab, set, new Heat(set).with(Contestant.OURS, Task.CORE), oldPeers, Jvm.JDK_17, 1);
            for (Task task : Task.CORE) {
                table.row(race.row(task, targets.apply(task), old));
            }
        }
        return table;
    }

    private List<String> row(Task task, Target target, Race old) {
        List<String> cells = new ArrayList<>(List.of(set, Comparison.label(set, task), Figures.number(micros(task))));
        peers.forEach(peer -> cells.add(Figures.number(peer.best(task))));
        cells.addAll(List.of(
                target.judge(lead(task)),
                target.toString(),
                Figures.number(old.micros(task)),
                OLD_JDK.judge(old.micros(task) / micros(task))));
        old.peers.forEach(peer -> cells.add(Figures.ratio(peer.best(task) / old.micros(task))));
        return cells;
    }
}
