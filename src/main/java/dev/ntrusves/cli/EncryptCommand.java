package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.spec.StreamBody;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "encrypt", description = "Encrypts a file or a pipe of any size to one or more public keys.")
final class EncryptCommand extends FileCommand {
    private static final int READ_BYTES = 64 * 1024;

    @Option(
            names = {"-r", "--recipient"},
            paramLabel = "KEY",
            required = true,
            order = -2,
            description = "A public key or a certificate. Repeat it for each recipient.")
    List<Path> keyFiles = new ArrayList<>();

    @Option(
            names = {"-a", "--armor"},
            description = "Write ASCII text, which can be pasted, in place of binary.")
    boolean armor;

    EncryptCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        if (raw && armor) {
            throw new Failure("give either --raw or --armor, not both");
        }
        output.check(terminal, !armor);
        Ntru ntru = provider.ntru();
        List<NtruPublicKey> keys = new ArrayList<>();
        for (Input keyFile : keyInputs(keyFiles)) {
            keys.add(reader.readRecipient(ntru, keyFile));
        }
        keys.stream().map(NtruKey::getParameterSet).distinct().forEach(this::warnAbout);
        if (raw) {
            ParameterSet set = blockSet(keys.get(0));
            byte[] message = input().read(set.maxMessageBytes(), "with --raw, a message for " + set.name());
            output.write(terminal, PendingFile.Readers.ANYONE, ntru.encrypt(keys.get(0), message));
            return;
        }
        try (ReadableByteChannel in = input().openWithProgress(output)) {
            output.write(terminal, PendingFile.Readers.ANYONE, out -> {
                StreamBody body = plaintext -> copy(in, plaintext);
                if (armor) {
                    ntru.sealArmoredStream(keys, Channels.newOutputStream(out), body);
                } else {
                    ntru.sealStream(keys, Channels.newOutputStream(out), body);
                }
            });
        }
    }

    /** Unlike transferTo, it reads much at a time and wipes its buffer. */
    private static void copy(ReadableByteChannel in, OutputStream out) throws IOException {
        byte[] bytes = new byte[READ_BYTES];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        try {
            while (in.read(buffer.clear()) >= 0) {
                out.write(bytes, 0, buffer.position());
            }
        } finally {
            Arrays.fill(bytes, (byte) 0);
        }
    }
}
