package dev.ntrusves.it;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** What only a real process shows of the command-line tool: its heap, its death, and a terminal. */
@Execution(ExecutionMode.CONCURRENT)
class ToolIT {
    private static final String PRELUDE = """
            ntrusves() { java -Xmx64m -jar "$TOOL" "$@"; }
            ntrusves keygen -o key
            """;

    @TempDir
    Path folder;

    @Test
    void aStreamLargerThanTheHeapPassesThroughPipes() throws Exception {
        long bytes = Long.getLong("ntrusves.streamBytes", 100_000_000);
        run("""
                data() { head -c %d /dev/zero; }
                data | ntrusves encrypt -r <(ntrusves pubkey < key) | ntrusves decrypt -i key | cmp - <(data)
                echo same
                """.formatted(bytes), "same");
    }

    @Test
    void aKillLeavesNoOutput() throws Exception {
        run("""
                mkdir out
                mkfifo pipe
                exec 3<> pipe
                for signal in TERM KILL; do
                    java -jar "$TOOL" encrypt -r key -o out/sealed pipe 3>&- &
                    until [ -n "$(ls -A out)" ]; do kill -0 $!; sleep 0.05; done
                    kill -$signal $!
                    wait $! || echo "after $signal: [$(ls -A out | sed 's/-.*[.]/./')]"
                done
                """, "after TERM: []", "after KILL: [.ntrusves.part]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReported() throws Exception {
        run(
                "LC_ALL=C ntrusves pubkey key 2>&1 > /dev/full || echo \"status $?\"",
                "ntrusves: No space left on device\nstatus 1\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalIsAskedAndShownProgressWhileBothStreamsAreRedirected() throws Exception {
        run("""
                SECRET=hunter2 ntrusves convert key --new-password-env SECRET -o locked
                head -c 3000000 /dev/zero | tee plain | ntrusves encrypt -r key -o sealed
                { for _ in $(seq 600); do grep -qs Password screen && break; sleep 0.1; done; echo hunter2; } |
                    script -qfec 'cat sealed | java -jar "$TOOL" decrypt -i locked > opened' /dev/null > screen
                cmp plain opened
                cat screen
                grep -q hunter2 screen || echo hidden
                """, "Password for the key in locked:", "3.0 MB", "hidden");
    }

    @Test
    void bashCompletesCommandsAndSets() throws Exception {
        run("""
                source <(ntrusves completion)
                offer() {
                    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
                    _complete_ntrusves || true
                    echo "[${COMPREPLY[*]}]"
                }
                offer ntrusves keyg
                offer ntrusves keygen --set ntruhrss1
                """, "[keygen]", "[ntruhrss1373]");
    }

    private void run(String script, String... expected) throws Exception {
        new Shell(Jdk.CURRENT, folder).expect(PRELUDE + script, expected);
    }
}
