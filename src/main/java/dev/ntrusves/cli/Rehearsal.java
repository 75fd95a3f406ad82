package dev.ntrusves.cli;

import dev.ntrusves.cli.keyfile.SetNames;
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
            "decrypt -i SET.key SET.asc");

    private Rehearsal() {}

    public static void main(String[] args) {
        for (String set : SETS) {
            for (String line : LINES) {
                Main.main(line.replace("SET", set).split(" "));
            }
        }
    }
}
