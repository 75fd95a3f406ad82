package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.RecipientReader;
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
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Option;

@Command(name = "encrypt", description = "Encrypts a file or a pipe of any size to one or more public keys.")
final class EncryptCommand extends FileCommand {
    private static final int READ_BYTES = 64 * 1024;

    @Option(
            names = {"-r", "--recipient"},
            paramLabel = "KEY",
            order = -3,
            description = "A public key's or a certificate's file, or an age1ntru1 line. Repeat it for each recipient.")
    List<Path> recipients = new ArrayList<>();

    @Option(
            names = {"-R", "--recipients-file"},
            paramLabel = "FILE",
            order = -2,
            description = "A list of recipients, as PEM blocks and age1ntru1 lines. Give this, -r or both.")
    List<Path> lists = new ArrayList<>();

    @Option(
            names = {"-a", "--armor"},
            description = "Write ASCII text, which can be pasted, in place of binary.")
    boolean armor;

    EncryptCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    void checkUsage() {
        if (recipients.isEmpty() && lists.isEmpty()) {
            throw new MissingParameterException(spec.commandLine(), spec.findOption("--recipient"), "No recipient");
        }
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        if (raw && armor) {
            throw new Failure("give either --raw or --armor, not both");
        }
        output.check(terminal, !armor);
        Ntru ntru = provider.ntru();
        List<NtruPublicKey> keys = readRecipients(ntru);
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

    private List<NtruPublicKey> readRecipients(Ntru ntru) throws Failure, IOException, GeneralSecurityException {
        List<NtruPublicKey> keys = new ArrayList<>();
        for (Input recipient : keyInputs(recipients)) {
            if (!RecipientReader.isLine(recipient.path())) {
                keys.add(reader.readRecipient(ntru, recipient));
                continue;
            }
            try {
                keys.add(RecipientReader.fromLine(ntru, recipient.path()));
            } catch (Failure | InvalidKeySpecException e) {
                throw new Failure("--recipient" + (recipients.size() > 1 ? " number " + (keys.size() + 1) : ""), e);
            }
        }
        for (Path list : lists) {
            keys.addAll(RecipientReader.read(ntru, new Input(list, terminal)));
        }
        checkKeyCount(keys.size());
        return keys;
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
