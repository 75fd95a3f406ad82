package dev.ntrusves.bench.libraries;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Prints how many bytes of heap each of many keys holds, or NaN if they do not fit in the heap. */
public final class HeldBytes {
    /** A key that has been used also holds what was precomputed for it. */
    public enum Kind {
        DECODED_PUBLIC,
        USED_PUBLIC,
        USED_PRIVATE
    }

    private HeldBytes() {}

    /** The arguments are a set, a {@link Kind} and the number of keys. */
    public static void main(String[] args) throws Exception {
        Callable<?> loader = loader(Contestant.OURS.open(args[0]), Kind.valueOf(args[1]));
        try {
            System.out.println(perKey(loader, Integer.parseInt(args[2])));
        } catch (OutOfMemoryError e) {
            System.out.println(Double.NaN);
        }
    }

    private static <E, D> Callable<?> loader(Library<E, D> library, Kind kind) throws Exception {
        Library.Pair<E, D> pair = library.generate();
        byte[] encodedPublic = library.encodePublic(pair.publicKey());
        byte[] encodedPrivate = library.encodePrivate(pair.privateKey());
        byte[] message = new byte[Fixture.MESSAGE_BYTES];
        byte[] ciphertext = library.roundTrip(pair.publicKey(), pair.privateKey(), message);
        return switch (kind) {
            case DECODED_PUBLIC -> () -> library.decodePublic(encodedPublic);
            case USED_PUBLIC ->
                () -> {
                    E key = library.decodePublic(encodedPublic);
                    library.encryptor(key).encrypt(message);
                    return key;
                };
            case USED_PRIVATE ->
                () -> {
                    D key = library.decodePrivate(encodedPrivate);
                    library.decryptor(key).decrypt(ciphertext);
                    return key;
                };
        };
    }

    private static <K> double perKey(Callable<K> loader, int count) throws Exception {
        List<K> keys = new ArrayList<>(count + 1);
        keys.add(loader.call()); // whatever is made once per set is not the keys'
        long before = liveBytes();
        for (int i = 0; i < count; i++) {
            keys.add(loader.call());
        }
        long after = liveBytes();
        Reference.reachabilityFence(keys);
        return (after - before) / (double) count;
    }

    private static long liveBytes() {
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
