package dev.ntrusves.bench;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import javax.crypto.KeyAgreement;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;

/** The JDK's X25519, used as a KEM whose ciphertext is a fresh public key. */
public class X25519Benchmark extends WarmBenchmark {
    private record Exchange(KeyPair receiver, PublicKey sent) {}

    private KeyPairGenerator generator;
    private KeyAgreement agreement;
    private final Inputs<Exchange> inputs = new Inputs<>();

    @Setup
    public void setUp() throws Exception {
        generator = KeyPairGenerator.getInstance("X25519");
        agreement = KeyAgreement.getInstance("X25519");
        List<KeyPair> all = Inputs.keys(generator::generateKeyPair);
        for (int i = 0; i < Inputs.MESSAGES; i++) {
            KeyPair receiver = all.get(i % all.size());
            KeyPair sender = generator.generateKeyPair();
            byte[] secret = agree(sender.getPrivate(), receiver.getPublic());
            inputs.add(
                    new Inputs.Input<>(new Exchange(receiver, sender.getPublic()), secret, null),
                    (exchange, noBytes) -> receive(exchange));
        }
    }

    @Benchmark
    public KeyPair generateKeyPair() {
        return generator.generateKeyPair();
    }

    @Benchmark
    public byte[] encapsulate(Blackhole wire) throws GeneralSecurityException {
        KeyPair sender = generator.generateKeyPair();
        wire.consume(sender.getPublic());
        return agree(sender.getPrivate(), inputs.next().keys().receiver.getPublic());
    }

    @Benchmark
    public byte[] decapsulate() throws GeneralSecurityException {
        return receive(inputs.next().keys());
    }

    private byte[] receive(Exchange exchange) throws GeneralSecurityException {
        return agree(exchange.receiver.getPrivate(), exchange.sent);
    }

    private byte[] agree(PrivateKey own, PublicKey other) throws GeneralSecurityException {
        agreement.init(own);
        agreement.doPhase(other, true);
        return agreement.generateSecret();
    }
}
