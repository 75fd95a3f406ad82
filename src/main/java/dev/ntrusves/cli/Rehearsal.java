package dev.ntrusves.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.keyfile.SetNames;
import dev.ntrusves.cli.plugin.Plugin;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.List;

/**
 * The run from which the launcher makes its archive of classes. It stands in for the user's own command, so that the
 * archive owes nothing to a real secret. It leaves throwaway files in the current folder.
 */
public final class Rehearsal {
    private static final List<String> SETS = List.of(SetNames.DEFAULT_SVES, "ntruhps2048677x25519");
    private static final List<String> LINES = List.of(
            "keygen --set SET -o SET.key",
            "pubkey SET.key -o SET.pub",
            "encrypt -r SET.pub SET.pub -o SET.age",
            "decrypt -i SET.key SET.age -o SET.txt",
            "decrypt -i SET.key SET.age",
            "pubkey SET.key --format age -o SET.line",
            "encrypt -a -R SET.line SET.pub -o SET.asc",
            "decrypt -i SET.key SET.asc",
            "convert SET.key --format age -o SET.id");

    private Rehearsal() {}

    public static void main(String[] args) throws Failure, IOException, InvalidKeyException {
        for (String set : SETS) {
            for (String line : LINES) {
                Main.main(line.replace("SET", set).split(" "));
            }
            String fileKey = "-> wrap-file-key\n" + "A".repeat(22) + "\n";
            String stanzas = askPlugin(true, "recipient", set + ".line", fileKey + "-> done\n\n");
            askPlugin(false, "identity", set + ".id", stanzas);
        }
    }

    /** Plays age's part: it adds the key in a file, sends the other commands, and accepts the one reply. */
    private static String askPlugin(boolean wraps, String role, String keyFile, String commands)
            throws Failure, IOException, InvalidKeyException {
        String key = Files.readString(Path.of(keyFile)).strip();
        byte[] request = ("-> add-" + role + " " + key + "\n\n" + commands + "-> ok\n\n").getBytes(US_ASCII);
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        Plugin.serve(Channels.newChannel(new ByteArrayInputStream(request)), Channels.newChannel(reply), wraps);
        return reply.toString(US_ASCII);
    }
}
