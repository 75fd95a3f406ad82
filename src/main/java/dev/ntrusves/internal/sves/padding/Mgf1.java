package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Workspace;
import dev.ntrusves.internal.hash.Seed;
import dev.ntrusves.internal.pack.Packing;
import java.security.MessageDigest;

/** MGF1, for p = 2: the mask is the bits of stream(R mod 2). */
public final class Mgf1 implements Mgf {
    @Override
    public int[] mask(int[] bigR, MessageDigest hash, Workspace w) {
        int n = bigR.length;
        int length = Packing.length(n, 1);
        byte[] s = w.bytes(length + Seed.COUNTER_BYTES);
        Packing.packLsb(bigR, n, 1, s, 0);
        int[] mask = w.polynomial();
        Packing.unpackLsb(Seed.of(hash, s, length).stream(length, w), 0, 1, mask, n);
        return mask;
    }
}
