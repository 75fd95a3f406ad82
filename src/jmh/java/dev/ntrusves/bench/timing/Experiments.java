package dev.ntrusves.bench.timing;

import dev.ntrusves.bench.timing.Experiment.Operation;
import dev.ntrusves.bench.timing.Experiment.Pair;
import dev.ntrusves.internal.kem.Kem;
import dev.ntrusves.internal.kem.KemPrivateKey;
import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.params.Parameters;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.scheme.Opened;
import dev.ntrusves.internal.scheme.Scheme;
import dev.ntrusves.internal.sves.Multiplier;
import dev.ntrusves.internal.sves.Sves;
import dev.ntrusves.internal.sves.SvesPrivateKey;
import dev.ntrusves.support.Forger;
import dev.ntrusves.support.Forger.Fault;
import dev.ntrusves.support.Materials;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;

/**
 * What the timing test measures. Decryption is timed up to its verdict, which is still a mask. Where one input stands
 * against many, a branch on a secret shows twice: by the work that it skips, and because the processor learns it.
 */
final class Experiments {
    private static final int MILLION = 1_000_000;
    private static final int KEY_SAMPLES = 100_000;

    private final Random random = new Random(1);

    private record Sent(SvesPrivateKey key, byte[] ciphertext) {}

    private record Message(byte[] bytes, byte[] b) {}

    private Experiments() {}

    static List<Experiment<?>> all() {
        Experiments make = new Experiments();
        return List.of(
                make.rejection("ees401ep2", Fault.values()),
                make.rejection("ees251ep6", Fault.values()),
                make.rejection("ees677ep1", Fault.BLINDING),
                make.keys("ees677ep1"),
                make.keys("ees251ep7"),
                make.encryption("ees677ep1", Multiplier.CONSTANT_TIME),
                make.encryption("ees251ep7", Multiplier.CONSTANT_TIME),
                make.decapsulation("ntruhps2048677"),
                make.decapsulation("ntruhrss701"),
                make.decapsulation("ntruhrss701-2017"),
                make.encapsulation("ntruhps2048677"),
                make.generation("ees677ep1"),
                make.generation("ees443ep1"),
                make.generation("ees251ep6"),
                make.generation("ntruhps2048677"),
                make.generation("ntruhrss701"),
                make.importing("ees677ep1"),
                make.importing("ntruhps2048677"),
                make.encryption("ees251ep6", Multiplier.PATTERN).asControl(),
                make.earlyExit("ees251ep6").asControl());
    }

    private Experiment<byte[]> rejection(String name, Fault... faults) {
        SvesParameters set = (SvesParameters) parameters(name);
        SvesPrivateKey key = new Sves(set).generate(random::nextBytes);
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
                MILLION,
                ciphertext -> Materials.decrypt(key, ciphertext, Multiplier.CONSTANT_TIME),
                pairs);
    }

    /** The smallest leak that a slip would make: only a valid message, of ten bytes, is copied out. */
    private Experiment<byte[]> earlyExit(String name) {
        Experiment<byte[]> sound = rejection(name, Fault.BLINDING);
        Operation<byte[], ?> leaky = ciphertext -> {
            Opened opened = (Opened) sound.operation().apply(ciphertext);
            return opened.isValid() ? opened.bytes() : opened;
        };
        return new Experiment<>(
                sound.name() + " with an early exit",
                MILLION,
                leaky,
                sound.pairs().subList(0, 1));
    }

    private Experiment<Sent> keys(String name) {
        SvesParameters set = (SvesParameters) parameters(name);
        Sves sves = new Sves(set);
        Operation<Sent, Opened> decrypt =
                sent -> Materials.decrypt(sent.key(), sent.ciphertext(), Multiplier.CONSTANT_TIME);
        Operation<Long, Sent> sendTo = seed -> {
            SvesPrivateKey key = sves.generate(new Random(seed)::nextBytes);
            Sent sent = new Sent(key, forge(set, key, set.maxMsgLen(), Fault.NONE));
            decrypt.apply(sent); // so that the key has all that it precomputes
            return sent;
        };
        Pair<Sent> pair = new Pair<>("one key / others", () -> sendTo.apply(0L), () -> sendTo.apply(random.nextLong()));
        return new Experiment<>("decrypt " + name, MILLION, decrypt, List.of(pair));
    }

    private Experiment<Message> encryption(String name, Multiplier multiplier) {
        SvesParameters set = (SvesParameters) parameters(name);
        var key = new Sves(set).generate(random::nextBytes).publicMaterial();
        byte[] b = bytes(set.bLen());
        return new Experiment<>(
                "encrypt " + name + (multiplier == Multiplier.CONSTANT_TIME ? "" : " by " + multiplier),
                MILLION,
                message -> key.encrypt(message.bytes(), replay(message.b(), true), multiplier),
                List.of(new Pair<>(
                        "zeros with one b / others",
                        () -> new Message(new byte[set.maxMsgLen()], b.clone()),
                        () -> new Message(bytes(set.maxMsgLen()), bytes(set.bLen())))));
    }

    private Experiment<byte[]> decapsulation(String name) {
        KemParameters set = (KemParameters) parameters(name);
        KemPrivateKey key = Kem.of(set).generate(random::nextBytes);
        Callable<byte[]> valid = () ->
                Materials.encapsulate(key.publicMaterial(), random::nextBytes).ciphertext();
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
                "decapsulate " + name, MILLION, ciphertext -> Materials.decapsulate(key, ciphertext), pairs);
    }

    private Experiment<byte[]> encapsulation(String name) {
        var key = Kem.of((KemParameters) parameters(name))
                .generate(random::nextBytes)
                .publicMaterial();
        return byRandomBytes("encapsulate", name, MILLION, bytes -> Materials.encapsulate(key, replay(bytes, false)));
    }

    /** A source that counts as reproducible makes the HPS sets sort; encapsulation covers their other sampler. */
    private Experiment<byte[]> generation(String name) {
        Scheme scheme = scheme(name);
        return byRandomBytes("generate", name, KEY_SAMPLES, bytes -> scheme.generate(replay(bytes, true)));
    }

    private Experiment<byte[]> byRandomBytes(String verb, String name, int samples, Operation<byte[], ?> operation) {
        byte[] fixed = bytes(8 * parameters(name).n()); // as many as four sampled factors take
        Pair<byte[]> pair = new Pair<>("one draw / others", fixed::clone, () -> bytes(fixed.length));
        return new Experiment<>(verb + " " + name, samples, operation, List.of(pair));
    }

    private Experiment<byte[]> importing(String name) {
        Scheme scheme = scheme(name);
        byte[] fixed = Materials.raw(scheme.generate(random::nextBytes));
        Pair<byte[]> pair =
                new Pair<>("one key / others", fixed::clone, () -> Materials.raw(scheme.generate(random::nextBytes)));
        return new Experiment<>("import " + name, KEY_SAMPLES, scheme::decodePrivate, List.of(pair));
    }

    private byte[] forge(SvesParameters set, SvesPrivateKey key, int length, Fault fault) {
        return new Forger(set, key.publicMaterial().ring()).encrypt(bytes(length), fault, random);
    }

    private byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static RandomSource replay(byte[] bytes, boolean reproducible) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        return new RandomSource() {
            @Override
            public void fill(byte[] out) {
                rest.get(out);
            }

            @Override
            public boolean isReproducible() {
                return reproducible;
            }
        };
    }

    private static Parameters parameters(String name) {
        return Catalog.builtIn().parameters(name);
    }

    private static Scheme scheme(String name) {
        return parameters(name) instanceof SvesParameters set
                ? new Sves(set)
                : Kem.of((KemParameters) parameters(name));
    }
}
