package dev.ntrusves.cli.plugin;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.keyfile.SetWarning;
import dev.ntrusves.internal.age.NtruStanza;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The state machine recipient-v1, which wraps each file key to each recipient and identity. */
final class Wrapping extends StateMachine {
    private static final int MAX_STANZAS = 1 << 12;

    private final List<byte[]> fileKeys = new ArrayList<>();
    private boolean takesLabels;

    Wrapping(Connection connection) {
        super(connection);
    }

    @Override
    void accept(Command command) {
        switch (command.name) {
            case "add-recipient" -> addRecipient(command);
            case "add-identity" -> addIdentity(command);
            case "wrap-file-key" -> addFileKey(command.body);
            case "extension-labels" -> takesLabels = true;
            default -> {}
        }
    }

    @Override
    void respond() throws Failure, IOException, InvalidKeyException {
        identities.forEach(identity -> recipients.add(identity.getPublicKey()));
        if (recipients.isEmpty()) {
            refuse("internal", "the client named no recipient");
        } else if (recipients.size() * fileKeys.size() > MAX_STANZAS) {
            refuse("internal", "the client asked for more than " + MAX_STANZAS + " stanzas");
        } else {
            send(wrap());
        }
    }

    private void addFileKey(byte[] fileKey) {
        if (fileKey.length == NtruStanza.FILE_KEY_BYTES) {
            fileKeys.add(fileKey.clone());
        } else {
            refuse("internal", "a file key must have " + NtruStanza.FILE_KEY_BYTES + " bytes");
        }
    }

    /** All are made before any is sent, since an error may not follow a stanza. */
    private List<FileStanza> wrap() throws InvalidKeyException {
        List<FileStanza> stanzas = new ArrayList<>();
        for (int file = 0; file < fileKeys.size(); file++) {
            for (NtruPublicKey recipient : recipients) {
                stanzas.add(new FileStanza(file, NtruStanza.wrap(recipient, fileKeys.get(file))));
            }
        }
        return stanzas;
    }

    private record FileStanza(int file, NtruStanza stanza) {}

    private void send(List<FileStanza> stanzas) throws Failure, IOException {
        Set<String> warnings = new LinkedHashSet<>();
        recipients.forEach(key -> SetWarning.about(key.getParameterSet()).ifPresent(warnings::add));
        for (String warning : warnings) {
            connection.request("msg", warning);
        }
        if (takesLabels) {
            connection.request("labels postquantum", "");
        }
        for (FileStanza next : stanzas) {
            String words = next.stanza.getType() + " " + String.join(" ", next.stanza.getArguments());
            connection.request("recipient-stanza " + next.file + " " + words, next.stanza.getBody());
        }
    }

    @Override
    public void close() {
        Wipe.wipeAll(fileKeys);
        super.close();
    }
}
