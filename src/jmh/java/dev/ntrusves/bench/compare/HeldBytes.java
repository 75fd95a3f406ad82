package dev.ntrusves.bench.compare;

import dev.ntrusves.Ntru;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Prints the bytes of heap that a set's keys hold: a new public key, a used one, and a used private key. */
public final class HeldBytes {
    private static final int KEYS = 300;
    private static final byte[] EMPTY = {};

    private HeldBytes() {}

    public static void main(String[] args) throws Exception {
        Ntru ntru = Ntru.standard();
        KeyPair pair = ntru.generateKeyPair(args[0]);
        byte[] x509 = pair.getPublic().getEncoded();
        byte[] pkcs8 = pair.getPrivate().getEncoded();
        byte[] sealed = ntru.seal(pair.getPublic(), EMPTY, EMPTY);
        printBytesOfEach(() -> ntru.decodePublicKey(x509));
        printBytesOfEach(() -> {
            PublicKey key = ntru.decodePublicKey(x509);
            ntru.seal(key, EMPTY, EMPTY);
            return key;
        });
        printBytesOfEach(() -> {
            PrivateKey key = ntru.decodePrivateKey(pkcs8);
            ntru.open(key, sealed, EMPTY);
            return key;
        });
    }

    private static void printBytesOfEach(Callable<Key> newKey) throws Exception {
        List<Key> keys = new ArrayList<>(KEYS + 1);
        keys.add(newKey.call()); // whatever is made once for a set is not the keys'
        long before = liveBytes();
        for (int i = 0; i < KEYS; i++) {
            keys.add(newKey.call());
        }
        System.out.println((liveBytes() - before) / KEYS);
        Reference.reachabilityFence(keys);
    }

    private static long liveBytes() {
        var memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        return memory.getHeapMemoryUsage().getUsed();
    }
}
