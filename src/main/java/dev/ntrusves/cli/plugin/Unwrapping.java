package dev.ntrusves.cli.plugin;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.internal.age.AgeException;
import dev.ntrusves.internal.age.NtruStanza;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The state machine identity-v1, which tries each identity on each of our stanzas. */
final class Unwrapping extends StateMachine {
    /** The stanzas of one file. An index counts those of other types too. */
    private static final class Header {
        final Map<Integer, NtruStanza> ours = new LinkedHashMap<>();
        final Map<Integer, String> faults = new LinkedHashMap<>();
        int count;
    }

    private final NavigableMap<Integer, Header> files = new TreeMap<>();

    Unwrapping(Connection connection) {
        super(connection);
    }

    @Override
    void accept(Command command) throws Failure {
        switch (command.name) {
            case "add-identity" -> addIdentity(command);
            case "recipient-stanza" -> addStanza(command);
            default -> {}
        }
    }

    @Override
    void respond() throws Failure, IOException, InvalidKeyException {
        for (Map.Entry<Integer, Header> file : files.entrySet()) {
            Header header = file.getValue();
            Optional<byte[]> fileKey = header.faults.isEmpty() ? unwrap(header) : Optional.empty();
            if (fileKey.isPresent()) {
                try {
                    connection.request("file-key " + file.getKey(), fileKey.get());
                } finally {
                    Wipe.wipe(fileKey.get());
                }
            }
            for (Map.Entry<Integer, String> fault : header.faults.entrySet()) {
                connection.request("error stanza " + file.getKey() + " " + fault.getKey(), fault.getValue());
            }
        }
    }

    private void addStanza(Command command) throws Failure {
        List<String> words = command.arguments.stream()
                .map(word -> new String(word, US_ASCII))
                .toList();
        if (words.size() < 2 || !words.get(0).matches("[0-9]{1,9}")) {
            throw new Failure("the client sent a stanza without a file index and a type");
        }
        int file = Integer.parseInt(words.get(0));
        if (files.higherKey(file) != null) {
            throw new Failure("the client sent the files out of order");
        }
        Header header = files.computeIfAbsent(file, unused -> new Header());
        int index = header.count++;
        try {
            NtruStanza.of(words.get(1), words.subList(2, words.size()), command.body.clone())
                    .ifPresent(stanza -> header.ours.put(index, stanza));
        } catch (AgeException e) {
            header.faults.put(index, Failure.describe(e));
        }
    }

    /** A stanza does not say whom it is for, so one that does not open is no error. */
    private Optional<byte[]> unwrap(Header header) throws InvalidKeyException {
        for (Map.Entry<Integer, NtruStanza> stanza : header.ours.entrySet()) {
            for (NtruPrivateKey identity : identities) {
                try {
                    Optional<byte[]> fileKey = stanza.getValue().unwrap(identity);
                    if (fileKey.isPresent()) {
                        return fileKey;
                    }
                } catch (AgeException e) {
                    header.faults.put(stanza.getKey(), Failure.describe(e));
                    return Optional.empty();
                }
            }
        }
        return Optional.empty();
    }
}
