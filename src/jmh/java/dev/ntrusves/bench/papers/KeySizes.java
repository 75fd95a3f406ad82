package dev.ntrusves.bench.papers;

import dev.ntrusves.Ntru;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.report.Figures;
import java.security.KeyPair;
import java.util.concurrent.Callable;

/** The bytes of a key pair as PKCS#8 and X.509. */
record KeySizes(double privateKey, double publicKey) {
    static KeySizes ofSet(Lab lab, String set) throws Exception {
        return of(lab, set, () -> Ntru.standard().generateKeyPair(set));
    }

    static KeySizes ofRsa(Lab lab, int bits) throws Exception {
        return of(lab, "RSA-" + bits, () -> RsaKeys.pair(bits));
    }

    private static KeySizes of(Lab lab, String name, Callable<KeyPair> pair) throws Exception {
        return new KeySizes(
                lab.figure(name + ": private key, bytes", () ->
                        (double) pair.call().getPrivate().getEncoded().length),
                lab.figure(name + ": public key, bytes", () ->
                        (double) pair.call().getPublic().getEncoded().length));
    }

    static String cell(double ours, int published) {
        return Papers.beside(Figures.whole(ours), Figures.whole(published));
    }
}
