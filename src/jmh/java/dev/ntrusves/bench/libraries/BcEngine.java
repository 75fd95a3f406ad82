package dev.ntrusves.bench.libraries;

import java.io.IOException;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyGenerationParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionKeyPairGenerator;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionPrivateKeyParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEncryptionPublicKeyParameters;
import org.bouncycastle.pqc.legacy.crypto.ntru.NTRUEngine;

/** Bouncy Castle's NTRUEngine, which has no JCA service. Only a JVM that has release 1.81 can load this class. */
final class BcEngine implements Library<NTRUEncryptionPublicKeyParameters, NTRUEncryptionPrivateKeyParameters> {
    private final NTRUEncryptionKeyPairGenerator generator = new NTRUEncryptionKeyPairGenerator();
    private final NTRUEncryptionParameters parameters;

    BcEngine(PeerSet set) throws ReflectiveOperationException {
        var generation = (NTRUEncryptionKeyGenerationParameters)
                NTRUEncryptionKeyGenerationParameters.class.getField(set.name()).get(null);
        generator.init(generation);
        parameters = generation.getEncryptionParameters();
    }

    @Override
    public Pair<NTRUEncryptionPublicKeyParameters, NTRUEncryptionPrivateKeyParameters> generate() {
        AsymmetricCipherKeyPair pair = generator.generateKeyPair();
        return new Pair<>((NTRUEncryptionPublicKeyParameters) pair.getPublic(), (NTRUEncryptionPrivateKeyParameters)
                pair.getPrivate());
    }

    @Override
    public Encryptor encryptor(NTRUEncryptionPublicKeyParameters key) {
        NTRUEngine engine = new NTRUEngine();
        engine.init(true, key);
        return message -> new Sent(engine.processBlock(message, 0, message.length), message);
    }

    @Override
    public Decryptor decryptor(NTRUEncryptionPrivateKeyParameters key) {
        NTRUEngine engine = new NTRUEngine();
        engine.init(false, key);
        return ciphertext -> engine.processBlock(ciphertext, 0, ciphertext.length);
    }

    @Override
    public byte[] encodePublic(NTRUEncryptionPublicKeyParameters key) {
        return key.getEncoded();
    }

    @Override
    public NTRUEncryptionPublicKeyParameters decodePublic(byte[] encoding) {
        return new NTRUEncryptionPublicKeyParameters(encoding, parameters);
    }

    @Override
    public byte[] encodePrivate(NTRUEncryptionPrivateKeyParameters key) {
        return key.getEncoded();
    }

    @Override
    public NTRUEncryptionPrivateKeyParameters decodePrivate(byte[] encoding) throws IOException {
        return new NTRUEncryptionPrivateKeyParameters(encoding, parameters);
    }
}
