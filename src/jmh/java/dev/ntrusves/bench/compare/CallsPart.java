package dev.ntrusves.bench.compare;

import static dev.ntrusves.bench.report.Figures.number;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.Task;
import dev.ntrusves.bench.report.Table;
import dev.ntrusves.bench.report.Target;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The other ways of calling the library, and what each core task allocates. */
final class CallsPart implements Part {
    private static final Target LOOKUP = Target.atMost(1.3);
    private static final Target USED_ONCE = Target.atLeast(3);
    private static final Target ALLOCATION = Target.atMost(0.25);
    private static final List<Task> CODING =
            List.of(Task.ENCODE_PUBLIC, Task.DECODE_PUBLIC, Task.ENCODE_PRIVATE, Task.DECODE_PRIVATE);

    /** These heats have many tasks, which keep the compiler busy and the heap growing for longer. */
    private static final double WARM_UP = 1.5;

    /** All that was measured on one set. */
    private record Calls(String set, Heat.Scores scores, Map<Peer, Heat.Scores> peers) {
        double ours(Task task) {
            return scores.micros(Contestant.OURS, task);
        }

        /** The fastest peer's time, or NaN if there is no peer. */
        double peer(Task task) {
            return least(peer -> peers.get(peer).micros(peer.contestant, task));
        }

        double least(ToDoubleFunction<Peer> figure) {
            return peers.keySet().stream().mapToDouble(figure).min().orElse(Double.NaN);
        }
    }

    @Override
    public String name() {
        return "calls";
    }

    @Override
    public void run(Lab lab) throws IOException {
        List<Calls> all = new ArrayList<>();
        for (String set : Comparison.WIDTH_SETS) {
            all.add(measure(lab, set));
        }
        lab.publish(Comparison.PAGE, "lookup", lookup(all).markdown());
        lab.publish(Comparison.PAGE, "used-once", usedOnce(all).markdown());
        lab.publish(Comparison.PAGE, "key-coding", keyCoding(all).markdown());
        lab.publish(Comparison.PAGE, "allocation", allocation(all).markdown());
    }

    private static Calls measure(Lab lab, String set) throws IOException {
        Heat ours = new Heat(set)
                .with(Contestant.OURS, Task.values())
                .with(Contestant.OURS_DIRECT, Task.ENCRYPT, Task.DECRYPT)
                .with(Contestant.OURS_WRAP, Task.ENCRYPT, Task.DECRYPT);
        Map<Peer, Heat.Scores> peers = new EnumMap<>(Peer.class);
        for (Peer peer : Peer.of(set)) {
            Heat heat = new Heat(set)
                    .with(peer.contestant, Task.CORE)
                    .with(peer.contestant, Task.DECODE_AND_ENCRYPT)
                    .with(peer.contestant, CODING);
            if (peer == Peer.BC_KEM) {
                heat.with(Contestant.BC_WRAP, Task.ENCRYPT, Task.DECRYPT);
            }
            peers.put(peer, heat.run(lab, Jvm.JDK_25, fork -> fork.warmedUp(WARM_UP)));
        }
        return new Calls(set, ours.run(lab, Jvm.JDK_25, fork -> fork.warmedUp(WARM_UP)), peers);
    }

    private static Table lookup(List<Calls> all) {
        Table table = new Table(
                "set", "operation", "reused, µs", "with lookup, µs", "cost (" + LOOKUP + ")", "`Ntru` API, µs");
        for (Calls calls : all) {
            for (Task task : List.of(Task.ENCRYPT, Task.DECRYPT)) {
                double fresh = calls.ours(task == Task.ENCRYPT ? Task.LOOK_UP_AND_ENCRYPT : Task.LOOK_UP_AND_DECRYPT);
                table.row(
                        calls.set,
                        Comparison.label(calls.set, task),
                        number(calls.ours(task)),
                        number(fresh),
                        LOOKUP.judge(fresh / calls.ours(task)),
                        number(calls.scores.micros(Contestant.OURS_DIRECT, task)));
            }
        }
        return table;
    }

    private static Table usedOnce(List<Calls> all) {
        Table table = new Table(
                "set",
                "public key, µs",
                "fastest peer, µs",
                "lead (" + USED_ONCE + ")",
                "private key, µs",
                "key pair, µs");
        for (Calls calls : all) {
            double ours = calls.ours(Task.DECODE_AND_ENCRYPT);
            double peer = calls.peer(Task.DECODE_AND_ENCRYPT);
            table.row(
                    calls.set,
                    number(ours),
                    number(peer),
                    USED_ONCE.judge(peer / ours),
                    number(calls.ours(Task.DECODE_AND_DECRYPT)),
                    number(calls.ours(Task.GENERATE)));
        }
        return table;
    }

    private static Table keyCoding(List<Calls> all) {
        Table table = new Table(
                "set", "encode public", "decode public", "encode private", "decode private", "wrap", "unwrap");
        for (Calls calls : all) {
            List<String> cells = new ArrayList<>(List.of(calls.set));
            CODING.forEach(task -> cells.add(beside(calls.ours(task), calls.peer(task))));
            Heat.Scores peer = calls.peers.get(Peer.BC_KEM);
            for (Task task : List.of(Task.ENCRYPT, Task.DECRYPT)) {
                double theirs = peer == null ? Double.NaN : peer.micros(Contestant.BC_WRAP, task);
                cells.add(beside(calls.scores.micros(Contestant.OURS_WRAP, task), theirs));
            }
            table.row(cells);
        }
        return table;
    }

    private static String beside(double ours, double peer) {
        return number(ours) + (Double.isNaN(peer) ? "" : " (" + number(peer) + ")");
    }

    private static Table allocation(List<Calls> all) {
        Table table =
                new Table("set", "operation", "ours, bytes", "thriftiest peer, bytes", "share (" + ALLOCATION + ")");
        for (Calls calls : all) {
            for (Task task : Task.CORE) {
                double ours = calls.scores.bytes(Contestant.OURS, task);
                double theirs = calls.least(peer -> calls.peers.get(peer).bytes(peer.contestant, task));
                table.row(
                        calls.set,
                        Comparison.label(calls.set, task),
                        number(ours),
                        number(theirs),
                        ALLOCATION.judge(ours / theirs));
            }
        }
        return table;
    }
}
