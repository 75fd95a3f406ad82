package dev.ntrusves.it;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

    /** The signal reaches the whole pipeline at once, as Ctrl-C's does. */
    @ParameterizedTest
    @MethodSource("dev.ntrusves.it.Jdk#all")
    @EnabledOnOs(OS.LINUX)
    void aSignalThatKillsTheProducerIsNotTheEndOfInput(Jdk jdk) throws Exception {
        new Shell(jdk, folder)
                .expect(PRELUDE + """
                interrupt() {
                    rm -f group
                    # More than a pipe holds, so the tool is reading by the time that the group is named.
                    setsid env --default-signal bash -c '
                        { head -c 200000 /dev/zero; echo $$ > group; exec sleep 60; } |
                            java -jar "$TOOL" encrypt -r key "$@"' - "${@:2}" 9>&1 &
                    until [ -s group ]; do kill -0 $!; sleep 0.05; done
                    sleep 0.2
                    kill -$1 -- -$(cat group)
                    wait $! 2> /dev/null || true
                }
                # The shell may die first, so the end of the tool is told by the pipe that it holds as descriptor 9.
                mkdir out
                echo precious > out/old
                for _ in $(seq %d); do
                    for signal in INT TERM HUP; do
                        interrupt $signal -o out/old --force | cat
                        [ "$(ls -A out) $(head -c 8 out/old)" = "old precious" ]
                    done
                done
                interrupt INT | cat > piped
                ntrusves decrypt -i key piped 2>&1 > /dev/null || true
                """.formatted(Integer.getInteger("ntrusves.interrupts", 1)), "cut short");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void redirectionsAreKnownByTheFileBehindThem() throws Exception {
        run(
                """
                echo precious | tee log > data
                # A tool that reads its own output is stopped by the limit, not by a full disk.
                ulimit -f 1000
                ntrusves encrypt -r key < data >> data || echo "data: $(cat data)"
                ntrusves pubkey key -o /dev/fd/3 --force 3>> log || echo "log: $(cat log)"
                ntrusves pubkey key -o /dev/fd/3 3>&1 | cat
                """,
                "same file as standard input",
                "data: precious",
                "/dev/fd/3 is a descriptor",
                "log: precious",
                "BEGIN PUBLIC KEY");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTerminalIsSentNoControlCharactersUnderAnyName() throws Exception {
        run("""
                SECRET=hunter2 ntrusves convert key --new-password-env SECRET -o $'locked\\e[2J'
                printf '\\e[2J' | ntrusves encrypt -r key -o sealed
                { for _ in $(seq 600); do grep -qs Password screen && break; sleep 0.1; done; echo hunter2; } |
                    script -qfec 'java -jar "$TOOL" decrypt -i locked* sealed -o /dev/tty' /dev/null > screen || true
                cat -v screen
                grep -qF $'\\e[2J' screen || echo clean
                """, "Password for the key in locked [2J:", "the output is binary", "clean");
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
