package dev.ntrusves.support;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.bouncycastle.util.Strings;

/** The composite sets as docs/kem.md has them, on Bouncy Castle's HKDF and X25519 and the JDK's SHA-3. */
public final class PlainComposite {
    public static final List<String> SETS = List.of("ntruhps2048677x25519", "ntruhps4096821x25519");

    private PlainComposite() {}

    /** Returns seedN || skX. */
    public static byte[] halves(String set, byte[] seed) {
        HKDFBytesGenerator hkdf = new HKDFBytesGenerator(new SHA256Digest());
        hkdf.init(new HKDFParameters(seed, null, Strings.toByteArray("ntrusves/v1 composite " + set)));
        byte[] halves = new byte[64];
        hkdf.generateBytes(halves, 0, halves.length);
        return halves;
    }

    public static byte[] decapsulate(NtruPrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
        String set = key.getParameterSet().name();
        byte[] halves = halves(set, key.getRaw());
        PrivateKey skN = Ntru.standard()
                .keyPairFromSeed(set.replace("x25519", ""), Arrays.copyOf(halves, 32))
                .getPrivate();
        int split = ciphertext.length - 32;
        byte[] ssX = new byte[32];
        X25519.scalarMult(halves, 32, ciphertext, split, ssX, 0);
        MessageDigest sha3 = MessageDigest.getInstance("SHA3-256");
        sha3.update(Ntru.standard().decapsulate(skN, Arrays.copyOf(ciphertext, split)));
        sha3.update(ssX);
        sha3.update(ciphertext);
        sha3.update(key.getPublicKey().getRaw());
        return sha3.digest(Strings.toByteArray("ntrusves/v1 " + set));
    }
}
