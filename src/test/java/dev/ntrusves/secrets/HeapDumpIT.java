package dev.ntrusves.secrets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.internal.hash.Hkdf;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.ChildJvm;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.PlainComposite;
import dev.ntrusves.support.Reachable;
import dev.ntrusves.support.SeededRandom;
import dev.ntrusves.support.StoredKeys;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Searches the heap of {@link KeyLife} for each secret that the same keys hold here. That JVM has no garbage collector,
 * so every array that it ever dropped is still in the dump.
 */
class HeapDumpIT {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final int WINDOW = 16;

    /** Bytes as Latin-1 text, with what each is a part of. */
    private final Map<String, String> secrets = new LinkedHashMap<>();

    @Test
    void everySecretIsThereBeforeDestroyAndNoneAfter(@TempDir Path folder) throws Exception {
        byte[] seed = new SeededRandom("seed").bytes(32);
        Files.write(folder.resolve("seed"), seed);
        secrets.put(text(seed), "the seed");
        for (String set : EverySet.KINDS) {
            boolean generated = NTRU.parameterSet(set).canGenerate();
            NtruPrivateKey key = generated
                    ? (NtruPrivateKey) NTRU.keyPairFromSeed(set, seed).getPrivate()
                    : StoredKeys.privateKey(set);
            Files.write(folder.resolve(set), key.getEncoded());
            KeyLife.use(key);
            addEncodings(key);
            addArrays(key);
        }
        List<String> options =
                new ArrayList<>(List.of("-XX:+UnlockExperimentalVMOptions", "-XX:+UseEpsilonGC", "-Xmx2g"));
        if (Ntru.usesVectorApi()) {
            options.add("--add-modules=jdk.incubator.vector");
        }
        ChildJvm.run(options, KeyLife.class, folder.toString());
        Set<String> control = foundIn(folder.resolve("before.hprof"));
        secrets.forEach((secret, name) -> assertTrue(control.contains(secret), name));

        // These are wiped as soon as the key is made, so the control above cannot have them.
        for (String set : EverySet.KINDS) {
            byte[] label = ("ntrusves/v1 key from seed " + set).getBytes(US_ASCII);
            secrets.put(text(Hkdf.derive(seed, label, seed.length)), set + ": the expanded seed");
        }
        String composite = PlainComposite.SETS.get(0);
        byte[] halves = PlainComposite.halves(composite, seed);
        secrets.put(text(Arrays.copyOf(halves, 32)), composite + ": seedN");
        secrets.put(text(Arrays.copyOfRange(halves, 33, 63)), composite + ": skX, clamped or not");
        assertEquals(
                List.of(),
                foundIn(folder.resolve("after.hprof")).stream()
                        .map(secrets::get)
                        .distinct()
                        .toList());
    }

    /** Adds the pieces of the key's two encodings that are not public. */
    private void addEncodings(NtruPrivateKey key) {
        String known =
                text(key.getPublicKey().getRaw()) + text(key.getPublicKey().getEncoded());
        String pkcs8 = text(key.getEncoded());
        String bytes = text(key.getRaw()) + pkcs8.substring(pkcs8.length() - WINDOW); // the paper's form ends with g
        int before = secrets.size();
        for (int end = bytes.length(); end >= WINDOW; end -= WINDOW) {
            String piece = bytes.substring(end - WINDOW, end);
            if (!known.contains(piece.substring(0, 4)) && !known.contains(piece.substring(WINDOW - 4))) {
                secrets.put(piece, key.getParameterSet() + ": its encoding");
            }
        }
        assertTrue(secrets.size() > before);
    }

    /** Adds each array that the key holds, unless its public half or its set holds the same numbers. */
    private void addArrays(NtruPrivateKey key) {
        Set<String> arrays = arrays(key);
        arrays.removeAll(arrays(key.getPublicKey()));
        assertTrue(arrays.size() > 1);
        arrays.forEach(
                array -> secrets.put(array, key.getParameterSet() + ": an array of " + array.length() + " bytes"));
    }

    /** A dump has numbers in big-endian order. */
    private static Set<String> arrays(Key key) {
        Set<String> arrays = new TreeSet<>();
        collect(key, byte[].class, ByteBuffer::put, arrays);
        collect(key, char[].class, (out, array) -> out.asCharBuffer().put(array), arrays);
        collect(key, short[].class, (out, array) -> out.asShortBuffer().put(array), arrays);
        collect(key, int[].class, (out, array) -> out.asIntBuffer().put(array), arrays);
        collect(key, long[].class, (out, array) -> out.asLongBuffer().put(array), arrays);
        collect(key, double[].class, (out, array) -> out.asDoubleBuffer().put(array), arrays);
        return arrays;
    }

    private static <A> void collect(Key key, Class<A> type, BiConsumer<ByteBuffer, A> put, Set<String> arrays) {
        for (A array : Reachable.arrays(type, key)) {
            ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * Array.getLength(array));
            put.accept(bytes, array);
            String trimmed = text(bytes.array()).replaceAll("^\0++|(?<!\0)\0++\\z", "");
            if (trimmed.chars().distinct().count() > 8 || trimmed.length() > 500) { // or it may be there by chance
                arrays.add(trimmed);
            }
        }
    }

    private Set<String> foundIn(Path dump) throws IOException {
        String heap = text(Files.readAllBytes(dump));
        Map<Long, List<String>> byStart = secrets.keySet().stream().collect(Collectors.groupingBy(HeapDumpIT::start));
        BitSet filter = new BitSet();
        byStart.keySet().forEach(start -> filter.set(hash(start)));
        Set<String> found = new TreeSet<>();
        long window = 0;
        for (int end = 1; end <= heap.length(); end++) {
            window = window << Byte.SIZE | heap.charAt(end - 1);
            if (filter.get(hash(window))) {
                for (String secret : byStart.getOrDefault(window, List.of())) {
                    if (heap.startsWith(secret, end - Long.BYTES)) {
                        found.add(secret);
                    }
                }
            }
        }
        return found;
    }

    private static long start(String secret) {
        return ByteBuffer.wrap(secret.getBytes(ISO_8859_1)).getLong();
    }

    private static int hash(long window) {
        return (int) (window * 0x9e3779b97f4a7c15L >>> 44);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, ISO_8859_1);
    }
}
