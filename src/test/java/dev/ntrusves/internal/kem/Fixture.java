package dev.ntrusves.internal.kem;

import dev.ntrusves.internal.keys.KemSet;
import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.pack.Packing;
import dev.ntrusves.internal.pack.Trits;
import dev.ntrusves.internal.params.KemParameters;
import dev.ntrusves.internal.params.KemParameters.Family;
import dev.ntrusves.internal.random.RandomSource;
import dev.ntrusves.internal.random.Randomness;
import dev.ntrusves.internal.sample.Shuffle;
import dev.ntrusves.support.Materials;
import dev.ntrusves.support.SeededRandom;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;

/** One set, with the means to take its keys apart. */
record Fixture(KemParameters set, Kem kem) {
    /** Plans afresh each time, since a mutation test cannot change a plan that is already made. */
    static Stream<Fixture> all() {
        return SetRegistry.builtIn().sets().stream()
                .filter(KemSet.class::isInstance)
                .map(KemSet.class::cast)
                .map(KemSet::parameters)
                .distinct() // a composite set has its base's
                .map(set -> new Fixture(set, Kem.of(set)));
    }

    static Stream<Fixture> round3() {
        return all().filter(fixture -> fixture.set.family() != Family.HRSS_2017);
    }

    static Stream<Fixture> hps() {
        return all().filter(fixture -> fixture.set.family() == Family.HPS);
    }

    static Stream<Fixture> of2017() {
        return all().filter(fixture -> fixture.set.family() == Family.HRSS_2017);
    }

    static Stream<Fixture> withSpareBits() {
        return all().filter(fixture -> fixture.usedBits() % 8 != 0);
    }

    static RandomSource source(String seed) {
        return Randomness.direct(new SeededRandom(seed));
    }

    DecapsulationKey key(String seed) {
        return generate(source(seed));
    }

    DecapsulationKey generate(RandomSource source) {
        return kem.generate(source, Shuffle.SORTING);
    }

    byte[] raw(DecapsulationKey key) {
        byte[] raw = new byte[set.privateKeyBytes()];
        key.writeRaw(raw);
        return raw;
    }

    Materials.Sent encapsulate(EncapsulationKey key, RandomSource source) {
        return Materials.encapsulate(key, source, Shuffle.SORTING);
    }

    byte[] decapsulate(DecapsulationKey key, byte[] ciphertext) throws BadPaddingException {
        return Materials.decapsulate(key, ciphertext).reveal();
    }

    /** Returns the number of bits of a polynomial modulo q that are not spare. */
    int usedBits() {
        return set.storedCoefficients() * set.logQ();
    }

    /** Returns the offset of the polynomial modulo q in a private key. */
    int third() {
        return 2 * set.tritBytes();
    }

    int[] readModQ(byte[] bytes, int offset) {
        int[] a = new int[set.n()];
        Packing.unpackLsb(bytes, offset, set.logQ(), a, set.storedCoefficients());
        return a;
    }

    void writeModQ(int[] a, byte[] bytes, int offset) {
        Packing.packLsb(a, set.storedCoefficients(), set.logQ(), bytes, offset);
    }

    int[] readTernary(byte[] bytes, int offset) {
        int[] a = new int[set.n()];
        Trits.unpack(bytes, offset, a, set.storedCoefficients());
        return Arrays.stream(a).map(trit -> trit == 2 ? -1 : trit).toArray();
    }

    void writeTernary(int[] a, byte[] bytes, int offset) {
        Trits.pack(Arrays.stream(a).map(c -> Math.floorMod(c, 3)).toArray(), set.storedCoefficients(), bytes, offset);
    }

    @Override
    public String toString() {
        return set.name();
    }
}
