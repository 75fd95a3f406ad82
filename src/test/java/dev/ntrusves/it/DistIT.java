package dev.ntrusves.it;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The launchers, in a copy of target/dist. */
@Execution(ExecutionMode.CONCURRENT)
@EnabledOnOs(OS.LINUX)
class DistIT {
    private static final String INSTALL = """
            cp -R "${TOOL%/*}/dist" 'my tools'
            PATH="$PWD/my tools/bin:$PATH"
            export XDG_CACHE_HOME="$PWD/my cache"
            unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS NTRUSVES_CACHE
            cache="$XDG_CACHE_HOME/ntrusves"
            """;

    /** A JDK whose java shows how it was called, so that the launcher's many decisions cost no JVM each. */
    private static final String MOCK_JDK = """
            export JAVA_HOME="$PWD/my jdk"
            mkdir -p "$JAVA_HOME/bin"
            echo 'JAVA_VERSION="21.0.1"' > "$JAVA_HOME/release"
            cat > "$JAVA_HOME/bin/java" <<'END'
            #!/bin/sh
            case $* in
                *Rehearsal) { echo "$*"; env; cat; } >> "$0.saw"; echo class > loaded; [ ! -e "$0.broken" ] ;;
                *-Xshare:dump*) echo classes > classes.jsa ;;
                *) printf '[%s]' "$@"; echo " process $$"; cat ;;
            esac
            END
            chmod +x "$JAVA_HOME/bin/java"
            saw="$JAVA_HOME/bin/java.saw"
            : > "$saw"
            # Checks how a call starts, that it says nothing more, and the number of rehearsals so far.
            starts() {
                "${@:3}" ntrusves > call 2>&1
                grep -q SharedArchiveFile call && how=cached || how=plain
                [ "$how $(grep -c Rehearsal "$saw") $(wc -l < call)" = "$1 $2 1" ] || { echo "not $*"; false; }
            }
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.ntrusves.it.Jdk#all")
    void aRealJvmUsesTheArchiveAndKeepsTheDataClean(Jdk jdk) throws Exception {
        new Shell(jdk, folder)
                .expect(
                        INSTALL + """
                # Only JDK 25 makes another kind of archive when there are no options.
                [ %d = 25 ] || export JAVA_TOOL_OPTIONS=-Xmx64m
                ntrusves keygen | tee key | ntrusves pubkey > pub
                echo "Meet at noon" | JAVA_TOOL_OPTIONS=-Xlog:class+load:file=loaded ntrusves encrypt -r pub > sealed
                grep -oE '(picocli.CommandLine|javax.crypto.Cipher) source: .*' loaded
                echo "proxies for annotations: $(grep -c 'Proxy[0-9]' loaded || true)"
                # The archive does not suit the first collector, and the second heap draws a warning.
                JDK_JAVA_OPTIONS='-Xmx64m -XX:+UseZGC' ntrusves decrypt -i key sealed > first
                JAVA_TOOL_OPTIONS='-XX:+UseSerialGC -Xmx64m -XX:MaxNewSize=128m' ntrusves decrypt -i key sealed > second
                echo "[$(cat first)] [$(cat second)]"
                ntrusves encrypt -r pub <&- || echo "status $?"
                """.formatted(jdk.release()),
                        // JDK 17 archives only its own classes if the jar's path has a space.
                        (jdk.release() < 25 ? "javax.crypto.Cipher" : "picocli.CommandLine")
                                + " source: shared objects file",
                        "proxies for annotations: 0",
                        "[Meet at noon] [Meet at noon]",
                        "standard input is not open; is a redirection missing?\nstatus 1");
    }

    @Test
    void argumentsInputAndTheProcessReachJavaThroughLinks() throws Exception {
        mock(
                """
                mkdir -p 'a b/c' decoy/'a b'
                ln -s '../../my tools/bin/ntrusves' 'a b/c/inner'
                ln -s c/inner 'a b/outer'
                echo hunter2 > data
                SECRET=hunter2 CDPATH=$PWD/decoy 'a b/outer' '' 'x  y' '*' '$HOME' @data hunter2 < data > call &
                wait $!
                sed "s/process $!/same process/; s|$(pwd -P)||g" call
                age-plugin-ntru --age-plugin=identity-v1
                grep -q hunter2 "$saw" || echo "rehearsals without the secret: $(grep -c Rehearsal "$saw")"
                """,
                "[/my tools/lib/ntrusves-cli.jar][dev.ntrusves.cli.Main][][x  y][*][$HOME][@data][hunter2]"
                        + " same process\nhunter2\n",
                "[dev.ntrusves.cli.plugin.Plugin][--age-plugin=identity-v1]",
                "rehearsals without the secret: 1");
    }

    @Test
    void javaIsFoundOrTheCauseIsNamed() throws Exception {
        mock(
                """
                mkdir path
                ln -s "$(command -v readlink)" path
                JAVA_HOME= PATH=$PWD/path 'my tools/bin/ntrusves' || echo "status $?"
                JAVA_HOME=$PWD ntrusves || echo "status $?"
                ln -s "$JAVA_HOME/bin/java" path
                starts cached 1 env -u JAVA_HOME PATH="$PWD/path:$PATH"
                for version in 1.8.0_402 9 11.0.2 16; do
                    echo "JAVA_VERSION=\\"$version\\"" > "$JAVA_HOME/release"
                    (ntrusves 2>&1 || true) | grep 'is too old; set JAVA_HOME to Java 17 or later'
                done
                rm "$JAVA_HOME/release"
                starts plain 1
                """,
                "ntrusves: there is no java on the PATH; install Java 17 or later, or set JAVA_HOME\nstatus 1",
                "ntrusves: JAVA_HOME has no bin/java; set it to Java 17 or later\nstatus 1");
    }

    @Test
    void aStaleOrDamagedArchiveIsReplacedAndFewAreKept() throws Exception {
        mock("""
                jar='my tools/lib/ntrusves-cli.jar'
                starts cached 1
                starts cached 1
                truncate -s 3 "$cache"/*/classes.jsa
                starts cached 2
                touch -d 2001-01-01 "$jar"
                starts cached 3
                printf X | dd of="$jar" conv=notrunc status=none
                touch -d 2001-01-01 "$jar"
                starts cached 4
                echo 'JAVA_VERSION="21.0.2"' > "$JAVA_HOME/release"
                starts cached 5
                mv 'my tools' moved
                PATH=$PWD/moved/bin:$PATH
                starts cached 6
                starts cached 6
                cd "$cache"
                echo "mode $(stat -c %a .), $(ls | wc -l) archives, $(find . -type f | wc -l) files"
                """, "mode 700, 4 archives, 8 files");
    }

    @Test
    void withoutACacheTheStartIsPlainAndSilent() throws Exception {
        mock("""
                starts plain 0 env NTRUSVES_CACHE=off
                starts plain 0 env JDK_JAVA_OPTIONS=-XX:AOTCache=own
                starts plain 0 env XDG_CACHE_HOME="$saw"
                starts plain 0 env XDG_CACHE_HOME="$PWD/a:b"
                starts plain 0 env -u XDG_CACHE_HOME -u HOME
                starts plain 0 env -u XDG_CACHE_HOME HOME="$PWD/absent"
                touch "$JAVA_HOME/bin/java.broken"
                starts plain 1
                starts plain 1
                rm "$JAVA_HOME/bin/java.broken"
                touch -d '2 days ago' "$cache"/*
                starts cached 2
                starts cached 3 env XDG_CACHE_HOME=relative HOME="$PWD"
                ls .cache/ntrusves/*
                """, "classes.jsa");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void anotherUsersCacheIsNotUsed() throws Exception {
        mock("""
                starts cached 1
                chown 12345 "$cache"
                starts plain 1
                """);
    }

    private void mock(String script, String... expected) throws Exception {
        new Shell(Jdk.CURRENT, folder).expect(INSTALL + MOCK_JDK + script, expected);
    }
}
