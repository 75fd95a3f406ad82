package dev.ntrusves.cli.plugin;

import static dev.ntrusves.cli.plugin.Client.command;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.fuzz.FuzzTarget;
import dev.ntrusves.fuzz.Places;
import dev.ntrusves.support.StoredKeys;
import java.util.List;

/** What a client sends to the plugin. Both state machines get each input, and ignore each other's commands. */
public final class PluginTarget implements FuzzTarget {
    private static final byte[] FILE_KEY = "sixteen bytes...".getBytes(US_ASCII);

    @Override
    public List<byte[]> seeds() throws Exception {
        byte[] body = Ntru.standard().seal(StoredKeys.privateKey("ees677ep1").getPublicKey(), FILE_KEY);
        return List.of(
                Client.script(
                        command("add-recipient " + Client.stored("recipient")),
                        command("wrap-file-key", FILE_KEY),
                        command("extension-labels")),
                Client.script(
                        command("add-identity " + Client.stored("identity")),
                        command("recipient-stanza 0 X25519 share", new byte[48]),
                        command("recipient-stanza 0 ntrusves/v1 ees677ep1", body),
                        command("wrap-file-key", FILE_KEY)));
    }

    /** Keys have a checksum. The protocol has a plugin pass over unknown commands and stanzas that are not its own. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return Places.inBech32(seed, at);
    }

    @Override
    public boolean accepts(byte[] input) {
        Client wrapping = new Client("recipient-v1", input);
        Client unwrapping = new Client("identity-v1", input);
        for (Client client : List.of(wrapping, unwrapping)) {
            List<String> words = client.words();
            assertTrue(client.status != 0 || words.indexOf("done") == words.size() - 1);
        }
        boolean refused = false;
        for (String words : wrapping.words()) {
            assertFalse(refused && words.startsWith("recipient-stanza"));
            refused |= words.startsWith("error");
        }
        return !refused && wrapping.status == 0 && unwrapping.status == 0;
    }
}
