package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Forger.Fault;
import java.util.List;

/**
 * What the timing test measures. Where one input stands against many, a branch on a secret shows twice: by the work
 * that it skips, and because the processor learns it.
 */
final class Experiments {
    /** Each is a table of the documentation. The controls are known to leak, so that the test has to say so. */
    enum Group {
        SVES,
        KEM,
        KEYS,
        CONTROLS
    }

    private Experiments() {}

    static List<Experiment<?>> of(Group group) {
        SvesExperiments sves = new SvesExperiments();
        KemExperiments kem = new KemExperiments();
        KeyExperiments keys = new KeyExperiments();
        MessageExperiments messages = new MessageExperiments();
        return switch (group) {
            case SVES ->
                List.of(
                        sves.rejection("ees401ep2", Fault.values()),
                        sves.rejection("ees251ep6", Fault.values()),
                        sves.rejection("ees677ep1", Fault.BLINDING),
                        sves.importedRejection("bc-APR2011_439"),
                        sves.repair("sf-APR2011_439_FAST"),
                        sves.keys("ees677ep1"),
                        sves.keys("ees251ep7"),
                        sves.encryption("ees677ep1", Multiplication.CONSTANT_TIME),
                        sves.encryption("ees251ep7", Multiplication.CONSTANT_TIME),
                        messages.opening(BuiltInSets.sves("ees677ep1")));
            case KEM ->
                List.of(
                        kem.decapsulation("ntruhps2048677"),
                        kem.decapsulation("ntruhrss701"),
                        kem.decapsulation("ntruhrss701-2017"),
                        kem.compositeDecapsulation("ntruhps2048677x25519"),
                        kem.encapsulation("ntruhps2048677"),
                        messages.opening(BuiltInSets.kem("ntruhps2048677")));
            case KEYS ->
                List.of(
                        keys.svesGeneration("ees677ep1"),
                        keys.svesGeneration("ees443ep1"),
                        keys.svesGeneration("ees251ep6"),
                        keys.kemGeneration("ntruhps2048677"),
                        keys.kemGeneration("ntruhrss701"),
                        keys.kemDerivation("ntruhps2048677"),
                        keys.importing(BuiltInSets.sves("ees677ep1")),
                        keys.importing(BuiltInSets.kem("ntruhps2048677")));
            case CONTROLS -> List.of(sves.encryption("ees251ep6", Multiplication.PATTERN), sves.earlyExit("ees251ep6"));
        };
    }
}
