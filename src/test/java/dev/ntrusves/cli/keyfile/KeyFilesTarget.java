package dev.ntrusves.cli.keyfile;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.FakeTerminal;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.fuzz.FuzzTarget;
import dev.ntrusves.fuzz.Places;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.support.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** The tool's key files: PEM, DER and age lines, certificates, and keys under a password. */
public final class KeyFilesTarget implements FuzzTarget {
    private static final byte DER_SEQUENCE = 0x30;

    @Override
    public List<byte[]> seeds() throws IOException, Failure {
        List<byte[]> seeds = new ArrayList<>();
        for (String name : List.of("private", "public", "certificate", "protected-by-jdk")) {
            byte[] pem = Files.readAllBytes(Resources.path("/stored/" + name + ".pem"));
            seeds.add(pem);
            seeds.add(Pem.read(pem).get(0).decode());
        }
        for (String name : List.of("identity", "recipient")) {
            seeds.add(Files.readAllBytes(Resources.path("/stored/" + name + ".txt")));
        }
        return seeds;
    }

    /**
     * Every seed holds an SVES key, in which any flipped bit shows, under a password too. Nothing checks the text
     * around a key, or the rest of a certificate, whose signature is not verified.
     */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) throws IOException, Failure {
        if (seed[0] != DER_SEQUENCE) {
            return Places.inBech32(seed, at) || Places.inPemKey(seed, at);
        }
        byte[] certificate = Pem.read(Files.readAllBytes(Resources.path("/stored/certificate.pem")))
                .get(0)
                .decode();
        return !Arrays.equals(seed, certificate) || Places.inCertifiedKey(seed.length, at);
    }

    @Override
    public boolean accepts(byte[] input) throws IOException, GeneralSecurityException, Failure {
        NtruKey key;
        try {
            key = read(input);
        } catch (Failure e) {
            return false;
        }
        assertEquals(key, read(key.getEncoded()));
        return true;
    }

    private static NtruKey read(byte[] file) throws IOException, GeneralSecurityException, Failure {
        FakeTerminal terminal = new FakeTerminal();
        terminal.in = Channels.newChannel(new ByteArrayInputStream(file));
        terminal.typed.add("changeit");
        try (KeyFile loaded = KeyFile.from(new Input(Path.of(Input.STANDARD), terminal))) {
            return new KeyReader(new Options(CommandSpec.create()))
                    .decode(Ntru.standard(), loaded)
                    .key();
        }
    }
}
