package dev.ntrusves.bench.timing;

import static dev.ntrusves.bench.timing.Experiment.USUAL_COST;

import dev.ntrusves.bench.BuiltInSets;
import dev.ntrusves.bench.timing.Experiment.Operation;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.ct.Opened;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.sves.DecryptionKey;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.support.Forger;
import dev.ntrusves.support.Forger.Fault;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.Plain;
import dev.ntrusves.support.PlainSves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;

/** The experiments on one SVES block. Decryption is timed up to its verdict, which is still a mask. */
final class SvesExperiments {
    /** Small enough that seldom more than one coefficient wraps. */
    private static final int WRAP_STEP = 8;

    private final Draws random = new Draws();

    private record Sent(DecryptionKey key, byte[] ciphertext) {}

    private record Message(byte[] bytes, byte[] b) {}

    Experiment<byte[]> rejection(String name, Fault... faults) {
        return rejection(name, BuiltInSets.sves(name).sves().keys.generate(random::nextBytes), faults);
    }

    /** For a set whose keys are only imported. */
    Experiment<byte[]> importedRejection(String name) {
        return rejection(name, HandmadeKey.of(BuiltInSets.sves(name), random).key(), Fault.BLINDING);
    }

    /** For a set of net.sf.ntru, whose decryption undoes a wrap around q. */
    Experiment<byte[]> repair(String name) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        HandmadeKey key = HandmadeKey.of(BuiltInSets.sves(name), random);
        Experiment<byte[]> sound = rejection(name, key.key(), Fault.BLINDING);
        Pair<byte[]> blinding = sound.pairs().get(0);
        Callable<byte[]> unrepaired = blinding.second();
        Callable<byte[]> repaired = () -> wrap(set, key.f(), unrepaired.call());
        List<Pair<byte[]>> pairs = List.of(blinding, new Pair<>("refused, no repair / repair", unrepaired, repaired));
        return new Experiment<>(sound.name(), USUAL_COST, sound.operation(), pairs);
    }

    /** Moves one coefficient of e up or down until the sum of a = f * e shows a wrap, which sets off the repair. */
    private byte[] wrap(SvesParameters set, int[] f, byte[] ciphertext) {
        PlainSves plain = new PlainSves(set);
        int q = set.q();
        int[] e = plain.decode(ciphertext);
        int place = random.nextInt(e.length);
        int step = random.nextBoolean() ? WRAP_STEP : -WRAP_STEP;
        while (Math.abs(IntStream.of(Plain.multiply(f, e, q))
                        .map(a -> Plain.centre(a, q))
                        .sum())
                <= q / 2) {
            e[place] = Math.floorMod(e[place] + step, q);
        }
        return plain.encode(e);
    }

    private Experiment<byte[]> rejection(String name, DecryptionKey key, Fault... faults) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        Sves sves = BuiltInSets.sves(name).sves();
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
    Experiment<byte[]> earlyExit(String name) {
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

    Experiment<Sent> keys(String name) {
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

    Experiment<Message> encryption(String name, Multiplication multiplication) {
        SvesParameters set = BuiltInSets.sves(name).dialect().set;
        Sves sves = BuiltInSets.sves(name).sves();
        var key = sves.keys.generate(random::nextBytes).publicKey();
        byte[] b = random.bytes(set.bLen());
        return new Experiment<>(
                "encrypt " + name + (multiplication == Multiplication.CONSTANT_TIME ? "" : " by " + multiplication),
                USUAL_COST,
                message -> sves.encrypt(key, message.bytes(), Draws.replay(message.b()), multiplication),
                List.of(new Pair<>(
                        "zeros with one b / others",
                        () -> new Message(new byte[set.maxMsgLen()], b.clone()),
                        () -> new Message(random.bytes(set.maxMsgLen()), random.bytes(set.bLen())))));
    }

    private byte[] forge(SvesParameters set, DecryptionKey key, int length, Fault fault) {
        return new Forger(set, key.publicKey().packedH()).encrypt(random.bytes(length), fault, random);
    }
}
