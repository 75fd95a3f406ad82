package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.NtruProvider;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.PendingFile;
import dev.ntrusves.cli.io.Terminal;
import dev.ntrusves.cli.keyfile.RecipientReader;
import dev.ntrusves.internal.ct.Wipe;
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
import java.util.List;
import java.util.function.Supplier;

final class EncryptCommand extends FileCommand {
    private static final int READ_BYTES = 64 * 1024;

    private final Supplier<List<Path>> recipients = options.option("-r", "--recipient")
            .label("KEY")
            .first()
            .help("A public key's or a certificate's file, or an age1ntru1 line. Repeat it for each recipient.")
            .list(Path.class);

    private final Supplier<List<Path>> lists = options.option("-R", "--recipients-file")
            .label("FILE")
            .first()
            .help("A list of recipients, as PEM blocks and age1ntru1 lines. Give this, -r or both.")
            .list(Path.class);

    private final Supplier<Boolean> armor = options.option("-a", "--armor")
            .help("Write ASCII text, which can be pasted, in place of binary.")
            .flag();

    EncryptCommand(Terminal terminal) {
        super(terminal, "Encrypts a file or a pipe of any size to one or more public keys.");
    }

    @Override
    void checkUsage() {
        if (recipients.get().isEmpty() && lists.get().isEmpty()) {
            throw new Misuse.MissingChoice(spec, "--recipient", "--recipients-file");
        }
    }

    @Override
    void run(NtruProvider provider) throws Failure, IOException, GeneralSecurityException {
        if (raw.get() && armor.get()) {
            throw new Failure("give either --raw or --armor, not both");
        }
        output.check(terminal, !armor.get());
        Ntru ntru = provider.ntru();
        List<NtruPublicKey> keys = readRecipients(ntru);
        keys.stream().map(NtruKey::getParameterSet).distinct().forEach(this::warnAbout);
        if (raw.get()) {
            ParameterSet set = blockSet(keys.get(0));
            byte[] message = input().read(set.maxMessageBytes(), "with --raw, a message for " + set.name());
            output.write(terminal, PendingFile.Readers.ANYONE, ntru.encrypt(keys.get(0), message));
            return;
        }
        try (ReadableByteChannel in = input().openWithProgress(output)) {
            output.write(terminal, PendingFile.Readers.ANYONE, out -> {
                StreamBody body = plaintext -> copy(in, plaintext);
                if (armor.get()) {
                    ntru.sealArmoredStream(keys, Channels.newOutputStream(out), body);
                } else {
                    ntru.sealStream(keys, Channels.newOutputStream(out), body);
                }
            });
        }
    }

    private List<NtruPublicKey> readRecipients(Ntru ntru) throws Failure, IOException, GeneralSecurityException {
        List<NtruPublicKey> keys = new ArrayList<>();
        for (Input recipient : keyInputs(recipients.get())) {
            if (!RecipientReader.isLine(recipient.path())) {
                keys.add(reader.readRecipient(ntru, recipient));
                continue;
            }
            try {
                keys.add(RecipientReader.fromLine(ntru, recipient.path()));
            } catch (Failure | InvalidKeySpecException e) {
                throw new Failure(
                        "--recipient" + (recipients.get().size() > 1 ? " number " + (keys.size() + 1) : ""), e);
            }
        }
        for (Path list : lists.get()) {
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
            Wipe.wipe(bytes);
        }
    }
}
