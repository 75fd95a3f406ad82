package dev.ntrusves.bench.libraries;

import dev.ntrusves.Ntru;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;

/** Our API that needs no JCA lookup, on keys that the provider made. */
final class Direct extends JcaLibrary {
    private final Ntru ntru = Ntru.standard();
    private final boolean kem;

    Direct(String algorithm, KeyPairGenerator generator) throws GeneralSecurityException {
        super(algorithm, generator);
        kem = algorithm.equals(Contestant.KEM);
    }

    @Override
    public Encryptor encryptor(PublicKey key) {
        if (!kem) {
            return message -> new Sent(ntru.encrypt(key, message), message);
        }
        return unused -> {
            var result = ntru.encapsulate(key);
            return new Sent(result.ciphertext(), result.secret());
        };
    }

    @Override
    public Decryptor decryptor(PrivateKey key) {
        return kem ? ciphertext -> ntru.decapsulate(key, ciphertext) : ciphertext -> ntru.decrypt(key, ciphertext);
    }
}
