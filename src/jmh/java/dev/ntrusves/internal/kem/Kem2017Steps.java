package dev.ntrusves.internal.kem;

import dev.ntrusves.Ntru;
import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;
import dev.ntrusves.internal.hash.Shake128;
import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.poly.InverseMod3;
import dev.ntrusves.internal.poly.KeptSpectrum;
import dev.ntrusves.internal.poly.Ring;
import dev.ntrusves.internal.poly.Workspace;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;

/**
 * The 2017 KEM's operations, and each of their costly steps alone. It stands in the KEM's package to time the very
 * methods that the KEM calls. Their time does not depend on their inputs, so one input serves.
 */
public final class Kem2017Steps implements Workload {
    public static final String SET = "ntruhrss701-2017";

    public static final String GENERATE = "key pair";
    public static final String ENCAPSULATE = "encapsulate";
    public static final String DECAPSULATE = "decapsulate";
    public static final String TIMES_H = "times h";
    public static final String TIMES_F_AND_FP = "times f and fp";
    public static final String TIMES_G = "times g";
    public static final String INVERT_MOD_Q = "invert modulo q";
    public static final String INVERT_MOD_3 = "invert modulo 3";
    public static final String SAMPLE = "sample";
    public static final String HASH = "hash";

    public static final List<String> ALL = List.of(
            GENERATE,
            ENCAPSULATE,
            DECAPSULATE,
            TIMES_H,
            TIMES_F_AND_FP,
            TIMES_G,
            INVERT_MOD_Q,
            INVERT_MOD_3,
            SAMPLE,
            HASH);

    private static final int SEED_BYTES = 32;

    private final Ntru ntru = Ntru.standard();
    private final KeyPair pair = ntru.generateKeyPair(SET);
    private final byte[] ciphertext = ntru.encapsulate(pair.getPublic()).ciphertext();

    private final KemParameters set = (KemParameters) Catalog.builtIn().parameters(SET);
    private final Trapdoor trapdoor = new Trapdoor(set);
    private final int[] ternary = new Random(1).ints(set.n(), -1, 2).toArray();
    private final int[] modQ =
            new Random(2).ints(set.n(), -set.q() / 2, set.q() / 2).toArray();
    private final int[] out = new int[set.n()];
    private final KeptSpectrum h;
    private final KeptSpectrum f;
    private final KeptSpectrum fp;

    public Kem2017Steps() throws GeneralSecurityException {
        try (Workspace w = Ring.of(set.n()).borrow()) {
            h = trapdoor.modQByTernary().prepare(modQ.clone());
            f = trapdoor.ternaryByModQ().prepare(ternary.clone());
            fp = trapdoor.ternaryByTernary().prepare(ternary.clone());
        }
    }

    @Override
    public Operation<?> operation(String name) {
        return switch (name) {
            case GENERATE -> turn -> ntru.generateKeyPair(SET);
            case ENCAPSULATE -> turn -> ntru.encapsulate(pair.getPublic());
            case DECAPSULATE -> turn -> ntru.decapsulate(pair.getPrivate(), ciphertext);
            case TIMES_H -> step(this::timesH);
            case TIMES_F_AND_FP -> step(w -> trapdoor.decrypt(f, fp, modQ, w)[0]);
            case TIMES_G -> step(this::timesG);
            case INVERT_MOD_Q -> step(w -> trapdoor.invert(ternary, out, w));
            case INVERT_MOD_3 -> step(w -> InverseMod3.almostInvert(ternary, out, w));
            case SAMPLE -> step(w -> Sampler.binomial(w.bytes(SEED_BYTES), 0, w)[0]);
            case HASH -> step(this::hash);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Operation<Integer> step(ToIntFunction<Workspace> step) {
        Ring ring = Ring.of(set.n());
        return turn -> {
            try (Workspace w = ring.borrow()) {
                return step.applyAsInt(w);
            }
        };
    }

    private int timesH(Workspace w) {
        h.multiply(ternary, out, w);
        return out[0];
    }

    private int timesG(Workspace w) {
        trapdoor.multiplyByG(trapdoor.ternaryByModQ().lend(ternary, w), modQ, w);
        return modQ[0];
    }

    /** From the packed message to the seed of r, the secret and the tag. */
    private int hash(Workspace w) {
        byte[] output = w.bytes(2 * SEED_BYTES + set.tritBytes());
        try (Shake128 stream = new Shake128(w.bytes(set.tritBytes()))) {
            stream.squeeze(output);
        }
        return output[0];
    }
}
