package dev.ntrusves.internal.sves.padding;

import dev.ntrusves.internal.ct.Workspace;
import java.security.MessageDigest;

/** The mask generation function, which derives n digits modulo p from R = r * h. Timing: hides R and the mask. */
public interface Mgf {
    /** Returns at least n numbers, 0 to 244, that are the mask modulo p. R is reduced modulo q. */
    int[] mask(int[] bigR, MessageDigest hash, Workspace w);
}
