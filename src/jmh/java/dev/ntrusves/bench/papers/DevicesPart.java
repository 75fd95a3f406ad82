package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.whole;

import dev.ntrusves.bench.harness.Jvm;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What "constrained device" can mean for a JVM: a small heap, stack and image, and no optimising compiler. */
final class DevicesPart implements Part {
    private static final List<String> TIMED = List.of("ees251ep6", "ees677ep1");
    private static final List<String> SQUEEZED = List.of("ees251ep6", "ees677ep1", "ees1499ep1", "ntruhps2048677");
    private static final List<Call> CALLS = List.of(Call.GENERATE, Call.ENCRYPT, Call.DECRYPT);
    private static final Jvm C1 = Jvm.JDK_25.with("-XX:TieredStopAtLevel=1");

    private interface Need {
        double of(Device device) throws Exception;
    }

    @Override
    public String name() {
        return "bailey-devices";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table memory = new Table("set", "least `-Xmx`, MB", "heap retained, KB", "least `-Xss`, KB");
        Series heaps = new Series();
        addMemory(lab, memory, "none: an empty program", List.of());
        for (String set : SQUEEZED) {
            heaps.add(addMemory(lab, memory, set, List.of(set)));
        }

        Table speed =
                new Table("set", "C1 only: key pair", "encrypt", "decrypt", "with C2: key pair", "encrypt", "decrypt");
        Series slowdown = new Series();
        for (String set : TIMED) {
            ToDoubleFunction<Call> slow = Ciphers.time(lab, set, CALLS, C1);
            ToDoubleFunction<Call> fast = Ciphers.time(lab, set, CALLS);
            List<String> cells = new ArrayList<>(List.of(set));
            CALLS.forEach(call -> cells.add(number(slow.applyAsDouble(call))));
            CALLS.forEach(call -> cells.add(number(fast.applyAsDouble(call))));
            CALLS.forEach(call -> slowdown.add(slow.applyAsDouble(call) / fast.applyAsDouble(call)));
            speed.row(cells);
        }

        String verdict = """
                - NTRU suits constrained devices. **Holds** for any that can run a JVM: the provider works in a \
                heap of %s MB and in a `jlink` image of %s MB that has only `java.base` beside it, and takes \
                %s as long without the optimising compiler.
                """.formatted(
                        whole(heaps.greatest()),
                        whole(measure(lab, "image, megabytes", SQUEEZED, Device::imageMegabytes)),
                        slowdown.ratios());
        Papers.publish(lab, this, verdict, memory, speed);
    }

    /** Returns the least heap. */
    private static double addMemory(Lab lab, Table table, String label, List<String> sets) throws Exception {
        double heap = measure(lab, "least heap, megabytes", sets, Device::leastHeapMegabytes);
        double retained = liveKilobytes(lab, sets) - liveKilobytes(lab, List.of());
        table.row(
                label,
                whole(heap),
                whole(retained),
                whole(measure(lab, "least stack, kilobytes", sets, Device::leastStackKilobytes)));
        return heap;
    }

    private static double liveKilobytes(Lab lab, List<String> sets) throws Exception {
        return measure(lab, "live heap, kilobytes", sets, Device::liveKilobytes);
    }

    private static double measure(Lab lab, String what, List<String> sets, Need need) throws Exception {
        return lab.figure("round trip in " + sets + ": " + what, () -> {
            try (Device device = new Device(lab, sets)) {
                return need.of(device);
            }
        });
    }
}
