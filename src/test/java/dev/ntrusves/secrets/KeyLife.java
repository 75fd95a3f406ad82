package dev.ntrusves.secrets;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import dev.ntrusves.support.SeededRandom;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.security.GeneralSecurityException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;

/** A careful user's program: it makes, imports, uses, exports and destroys keys, and dumps its own heap twice. */
final class KeyLife {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();

    private KeyLife() {}

    /** The folder has each set's key in PKCS#8, and the seed from which it came. */
    public static void main(String[] arguments) throws Exception {
        File folder = new File(arguments[0]);
        byte[] seed = read(new File(folder, "seed"));
        List<NtruPrivateKey> keys = new ArrayList<>();
        for (String set : EverySet.KINDS) {
            byte[] pkcs8 = read(new File(folder, set));
            NtruPrivateKey key = NTRU.decodePrivateKey(pkcs8);
            byte[] raw = key.getRaw();
            keys.addAll(List.of(key, NTRU.rawPrivateKey(set, raw)));
            if (key.getParameterSet().canGenerate()) {
                keys.add((NtruPrivateKey) NTRU.keyPairFromSeed(set, seed).getPrivate());
            }
            importDamaged(pkcs8);
            if (!key.equals(keys.get(keys.size() - 1))) {
                throw new AssertionError("Another key came from the seed");
            }
            Arrays.fill(raw, (byte) 0);
            Arrays.fill(pkcs8, (byte) 0);
        }
        for (NtruPrivateKey key : keys) {
            use(key);
        }
        sealInPlace(keys.get(0), seed);
        List<byte[]> exported = keys.stream()
                .flatMap(key -> Stream.of(key.getEncoded(), key.getRaw()))
                .toList();
        dump(new File(folder, "before.hprof"));
        exported.forEach(encoded -> Arrays.fill(encoded, (byte) 0));
        Arrays.fill(seed, (byte) 0);
        keys.forEach(NtruPrivateKey::destroy);
        dump(new File(folder, "after.hprof"));
    }

    /** Makes the key precompute all that it can, and refuse something. */
    static void use(NtruPrivateKey key) throws GeneralSecurityException {
        for (Ciphertext.Kind kind : Ciphertext.Kind.of(key)) {
            Ciphertext valid = Ciphertext.make(kind, key, new SeededRandom("make"));
            for (Multiplication multiplication : kind.multiplications()) {
                valid.open(valid.bytes(), multiplication, new SeededRandom("open"));
                if (kind != Ciphertext.Kind.ENCAPSULATION) { // whose check would copy the key
                    valid.assertRefuses(new byte[valid.bytes().length], multiplication);
                }
            }
        }
    }

    /** The Cipher has to copy such a message, since its output runs ahead of the input. */
    private static void sealInPlace(NtruPrivateKey key, byte[] secret) throws GeneralSecurityException {
        Cipher cipher = Jca.cipher("NTRUwithAES-GCM", Cipher.ENCRYPT_MODE, key.getPublicKey());
        byte[] buffer = new byte[1000];
        System.arraycopy(secret, 0, buffer, 100, secret.length);
        cipher.update(new byte[5]);
        cipher.doFinal(buffer, 0, 500, buffer);
    }

    /** A refused key is mostly the real one, so it must leave as little. Each byte of the headers is tried. */
    private static void importDamaged(byte[] pkcs8) {
        for (int at = 0; at < pkcs8.length; at += at < 50 ? 1 : 297) {
            for (int change : new int[] {1, 2}) {
                pkcs8[at] ^= (byte) change;
                isAccepted(pkcs8);
                pkcs8[at] ^= (byte) change;
            }
        }
        for (int length : new int[] {pkcs8.length - 1, pkcs8.length + 1}) {
            byte[] resized = Arrays.copyOf(pkcs8, length);
            if (isAccepted(resized)) {
                throw new AssertionError("A key of the wrong length was accepted");
            }
            Arrays.fill(resized, (byte) 0);
        }
    }

    private static boolean isAccepted(byte[] pkcs8) {
        try {
            NTRU.decodePrivateKey(pkcs8).destroy();
            return true;
        } catch (InvalidKeySpecException e) {
            return false;
        }
    }

    /** Reads with no buffer in between. */
    private static byte[] read(File file) throws IOException {
        byte[] bytes = new byte[(int) file.length()];
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            in.readFully(bytes);
        }
        return bytes;
    }

    private static void dump(File file) throws IOException {
        boolean onlyLiveObjects = false;
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(file.getPath(), onlyLiveObjects);
    }
}
