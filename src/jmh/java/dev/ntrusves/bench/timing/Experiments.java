package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.timing.Experiment.Operation;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.kem.DecapsulationKey;
import dev.ntrusves.internal.kem.EncapsulationKey;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.internal.sves.DecryptionKey;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.internal.sves.SvesKeys;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.support.Forger;
import dev.ntrusves.support.Forger.Fault;
import dev.ntrusves.support.Materials;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javax.crypto.KEM;

/**
 * What the timing test measures. Decryption is timed up to its verdict, which is still a mask. Where one input stands
 * against many, a branch on a secret shows twice: by the work that it skips, and because the processor learns it.
 */
final class Experiments {
    /** Each is a table of the documentation. The controls are known to leak, so that the test has to say so. */
    enum Group {
        SVES,
        KEM,
        KEYS,
        CONTROLS
    }

    private static final int USUAL_COST = 1;
    private static final int KEY_COST = 10;

    /** As many random bytes as four sampled factors take, up to N = 768. */
    private static final int DRAW_BYTES = 6144;

    private final Random random = new Random(1);

    private record Sent(DecryptionKey key, byte[] ciphertext) {}

    private record Message(byte[] bytes, byte[] b) {}

    private Experiments() {}

    static List<Experiment<?>> of(Group group) {
        Experiments make = new Experiments();
        return switch (group) {
            case SVES ->
                List.of(
                        make.rejection("ees401ep2", Fault.values()),
                        make.rejection("ees251ep6", Fault.values()),
                        make.rejection("ees677ep1", Fault.BLINDING),
                        make.keys("ees677ep1"),
                        make.keys("ees251ep7"),
                        make.encryption("ees677ep1", Multiplication.CONSTANT_TIME),
                        make.encryption("ees251ep7", Multiplication.CONSTANT_TIME));
            case KEM ->
                List.of(
                        make.decapsulation("ntruhps2048677"),
                        make.decapsulation("ntruhrss701"),
                        make.decapsulation("ntruhrss701-2017"),
                        make.encapsulation("ntruhps2048677"));
            case KEYS ->
                List.of(
                        make.svesGeneration("ees677ep1"),
                        make.svesGeneration("ees443ep1"),
                        make.svesGeneration("ees251ep6"),
                        make.kemGeneration("ntruhps2048677"),
                        make.kemGeneration("ntruhrss701"),
                        make.importing(BuiltInSets.sves("ees677ep1")),
                        make.importing(BuiltInSets.kem("ntruhps2048677")));
            case CONTROLS -> List.of(make.encryption("ees251ep6", Multiplication.PATTERN), make.earlyExit("ees251ep6"));
        };
    }

    private Experiment<byte[]> rejection(String name, Fault... faults) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        Sves sves = BuiltInSets.sves(name).sves();
        DecryptionKey key = sves.keys.generate(random::nextBytes);
        int half = set.maxMsgLen() / 2;
        Callable<byte[]> valid = () -> forge(set, key, half, Fault.NONE);
        List<Pair<byte[]>> pairs = new ArrayList<>();
        for (Fault fault : faults) {
            if (fault != Fault.NONE && fault.appliesTo(set)) {
                String kind = fault.name().toLowerCase(Locale.ROOT).replace('_', ' ');
                pairs.add(new Pair<>("valid / bad " + kind, valid, () -> forge(set, key, half, fault)));
            }
        }
        pairs.add(new Pair<>(
                "refused, length byte 0 / " + set.maxMsgLen(),
                () -> forge(set, key, 0, Fault.BLINDING),
                () -> forge(set, key, set.maxMsgLen(), Fault.BLINDING)));
        return new Experiment<>(
                "decrypt " + name,
                USUAL_COST,
                ciphertext -> Materials.decrypt(sves, set, key, ciphertext, Multiplication.CONSTANT_TIME),
                pairs);
    }

    /** The smallest leak that a slip would make: only a valid message, of ten bytes, is copied out. */
    private Experiment<byte[]> earlyExit(String name) {
        Experiment<byte[]> sound = rejection(name, Fault.BLINDING);
        Operation<byte[], ?> leaky = ciphertext -> {
            byte[] message = ((Opened) sound.operation().apply(ciphertext)).room(); // zeros if it was refused
            return (message[0] | message[1]) != 0 ? Arrays.copyOf(message, 10) : message;
        };
        return new Experiment<>(
                sound.name() + " with an early exit",
                USUAL_COST,
                leaky,
                sound.pairs().subList(0, 1));
    }

    private Experiment<Sent> keys(String name) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        Sves sves = BuiltInSets.sves(name).sves();
        Operation<Sent, Opened> decrypt =
                sent -> Materials.decrypt(sves, set, sent.key(), sent.ciphertext(), Multiplication.CONSTANT_TIME);
        Operation<Long, Sent> sendTo = seed -> {
            DecryptionKey key = sves.keys.generate(new Random(seed)::nextBytes);
            Sent sent = new Sent(key, forge(set, key, set.maxMsgLen(), Fault.NONE));
            decrypt.apply(sent); // so that the key has all that it precomputes
            return sent;
        };
        Pair<Sent> pair = new Pair<>("one key / others", () -> sendTo.apply(0L), () -> sendTo.apply(random.nextLong()));
        return new Experiment<>("decrypt " + name, USUAL_COST, decrypt, List.of(pair));
    }

    private Experiment<Message> encryption(String name, Multiplication multiplication) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        Sves sves = BuiltInSets.sves(name).sves();
        var key = sves.keys.generate(random::nextBytes).publicKey();
        byte[] b = bytes(set.bLen());
        return new Experiment<>(
                "encrypt " + name + (multiplication == Multiplication.CONSTANT_TIME ? "" : " by " + multiplication),
                USUAL_COST,
                message -> sves.encrypt(key, message.bytes(), replay(message.b()), multiplication),
                List.of(new Pair<>(
                        "zeros with one b / others",
                        () -> new Message(new byte[set.maxMsgLen()], b.clone()),
                        () -> new Message(bytes(set.maxMsgLen()), bytes(set.bLen())))));
    }

    private Experiment<byte[]> decapsulation(String name) {
        KemParameters set = BuiltInSets.kem(name).parameters();
        Kem kem = BuiltInSets.kem(name).kem();
        DecapsulationKey key = kem.generate(random::nextBytes, Shuffle.SORTING);
        Callable<byte[]> valid = () -> Materials.encapsulate(key.publicKey(), random::nextBytes, Shuffle.SELECTION)
                .ciphertext();
        Callable<byte[]> rejected = () -> {
            byte[] ciphertext = valid.call();
            ciphertext[random.nextInt(set.publicKeyBytes() - 1)] ^= (byte) (1 + random.nextInt(255));
            return ciphertext;
        };
        List<Pair<byte[]>> pairs = new ArrayList<>(List.of(new Pair<>("valid / rejected", valid, rejected)));
        if (set.family() == KemParameters.Family.HRSS) {
            // Valid too, and every polynomial on its way is zero: the hardest test of the processor's arithmetic.
            pairs.add(new Pair<>("valid / all zeros", valid, () -> new byte[set.ciphertextBytes()]));
        }
        return new Experiment<>(
                "decapsulate " + name, USUAL_COST, ciphertext -> Materials.decapsulate(key, ciphertext), pairs);
    }

    private Experiment<byte[]> encapsulation(String name) {
        Kem kem = BuiltInSets.kem(name).kem();
        EncapsulationKey key = kem.generate(random::nextBytes, Shuffle.SORTING).publicKey();
        return byRandomBytes(
                "encapsulate " + name,
                USUAL_COST,
                bytes -> Materials.encapsulate(key, replay(bytes), Shuffle.SELECTION));
    }

    private Experiment<byte[]> svesGeneration(String name) {
        SvesKeys keys = BuiltInSets.sves(name).sves().keys;
        return byRandomBytes("generate " + name, KEY_COST, bytes -> keys.generate(replay(bytes)));
    }

    /** The HPS sets sort here; encapsulation covers their other shuffle. */
    private Experiment<byte[]> kemGeneration(String name) {
        Kem kem = BuiltInSets.kem(name).kem();
        return byRandomBytes("generate " + name, KEY_COST, bytes -> kem.generate(replay(bytes), Shuffle.SORTING));
    }

    private Experiment<byte[]> byRandomBytes(String name, int cost, Operation<byte[], ?> operation) {
        byte[] fixed = bytes(DRAW_BYTES);
        Pair<byte[]> pair = new Pair<>("one draw / others", fixed::clone, () -> bytes(fixed.length));
        return new Experiment<>(name, cost, operation, List.of(pair));
    }

    private Experiment<byte[]> importing(NtruSet set) {
        Supplier<byte[]> raw = () -> ((NtruKey) set.generate(null).getPrivate()).getRaw();
        byte[] fixed = raw.get();
        Pair<byte[]> pair = new Pair<>("one key / others", fixed::clone, raw::get);
        return new Experiment<>("import " + set.name(), KEY_COST, set::rawPrivateKey, List.of(pair));
    }

    private byte[] forge(SvesParameters set, DecryptionKey key, int length, Fault fault) {
        return new Forger(set, key.publicKey().packedH()).encrypt(bytes(length), fault, random);
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static RandomSource replay(byte[] bytes) {
        return ByteBuffer.wrap(bytes)::get;
    }
}
