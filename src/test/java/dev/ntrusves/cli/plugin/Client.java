package dev.ntrusves.cli.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.cli.io.FakeTerminal;
import dev.ntrusves.support.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The other end of the protocol, written with the JDK's Base64. */
final class Client {
    /** A stanza from the plugin: its first line without the arrow, and its body. */
    @SuppressWarnings("ArrayRecordComponent")
    record Sent(String words, byte[] body) {
        String text() {
            return new String(body, UTF_8);
        }
    }

    static final String DONE = command("done");

    private static final Pattern STANZA =
            Pattern.compile("-> ([!-~]++(?: [!-~]++)*+)\n((?:[A-Za-z0-9+/]{64}\n)*+[A-Za-z0-9+/]{0,63}\n)");

    final FakeTerminal terminal = new FakeTerminal();
    final List<Sent> received = new ArrayList<>();
    final int status;

    Client(String machine, byte[] input) {
        terminal.in = Channels.newChannel(new ByteArrayInputStream(input));
        status = Plugin.run(terminal, "--age-plugin=" + machine);
        String output = terminal.out.toString(US_ASCII);
        Matcher stanza = STANZA.matcher(output);
        for (int at = 0; at < output.length(); at = stanza.end()) {
            assertTrue(stanza.region(at, output.length()).lookingAt(), output);
            received.add(new Sent(stanza.group(1), Base64.getMimeDecoder().decode(stanza.group(2))));
        }
    }

    /** Sends the commands, and then agrees to all that the plugin says. */
    static Client session(String machine, String... commands) {
        return new Client(machine, script(commands));
    }

    static byte[] script(String... commands) {
        return (String.join("", commands) + DONE + command("ok").repeat(12)).getBytes(ISO_8859_1);
    }

    static String command(String words) {
        return command(words, new byte[0]);
    }

    static String command(String words, byte[] body) {
        String text = Base64.getEncoder().withoutPadding().encodeToString(body);
        return "-> " + words + "\n" + text.replaceAll(".{64}", "$0\n") + "\n";
    }

    static String stored(String name) throws IOException {
        return Files.readString(Resources.path("/stored/" + name + ".txt")).strip();
    }

    List<String> words() {
        return received.stream().map(Sent::words).toList();
    }
}
