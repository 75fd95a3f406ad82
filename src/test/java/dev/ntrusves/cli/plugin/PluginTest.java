package dev.ntrusves.cli.plugin;

import static dev.ntrusves.cli.plugin.Client.DONE;
import static dev.ntrusves.cli.plugin.Client.command;
import static dev.ntrusves.cli.plugin.Client.session;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.FakeTerminal;
import dev.ntrusves.cli.keyfile.AgeLine;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.StoredKeys;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected exchanges are those of c2sp.org/age-plugin. */
class PluginTest {
    private static final Ntru NTRU = Ntru.standard();
    private static final String WRAP = "recipient-v1";
    private static final String UNWRAP = "identity-v1";
    private static final String SVES = "ees677ep1";
    private static final String KEM = "ntruhps2048677";
    private static final byte[] FIRST = "first file's key".getBytes(US_ASCII);
    private static final byte[] SECOND = "the second's key".getBytes(US_ASCII);
    private static final String GREASE = command("grease-1 ~!* x", new byte[96]);

    @Test
    void eachFileKeyIsWrappedToEachRecipientAndIdentity() throws Exception {
        Client client = session(
                WRAP,
                identity(KEM),
                command("wrap-file-key", FIRST),
                GREASE,
                recipient(SVES),
                command("extension-labels"),
                command("wrap-file-key", SECOND));
        assertEquals(0, client.status);
        assertEquals(
                List.of(
                        "labels postquantum",
                        "recipient-stanza 0 ntrusves/v1 " + SVES,
                        "recipient-stanza 0 ntrusves/v1 " + KEM,
                        "recipient-stanza 1 ntrusves/v1 " + SVES,
                        "recipient-stanza 1 ntrusves/v1 " + KEM,
                        "done"),
                client.words());
        for (int i = 0; i < 4; i++) {
            NtruPrivateKey key = StoredKeys.privateKey(i % 2 == 0 ? SVES : KEM);
            assertArrayEquals(
                    i < 2 ? FIRST : SECOND,
                    NTRU.open(key, client.received.get(1 + i).body()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ok", "fail", "unsupported"})
    void aLegacySetGetsOneWarningWhateverTheReply(String reply) throws Exception {
        String legacy = command("add-recipient "
                + line(AgeLine.RECIPIENT, EverySet.pair("ees251ep6").getPublic()));
        String input = legacy
                + legacy
                + command("wrap-file-key", FIRST)
                + DONE
                + command(reply).repeat(3);
        Client client = new Client(WRAP, input.getBytes(US_ASCII));
        String stanza = "recipient-stanza 0 ntrusves/v1 ees251ep6";
        assertEquals(List.of("msg", stanza, stanza, "done"), client.words());
        assertTrue(client.received.get(0).text().startsWith("warning: ees251ep6 is a legacy set"));
    }

    @Test
    void eachBadKeyIsNamedByItsIndexAndNothingIsWrapped() throws Exception {
        String secret = Client.stored("identity");
        Client client = session(
                WRAP,
                recipient(SVES),
                identity(SVES),
                command("add-recipient " + secret),
                recipient(KEM),
                command("add-identity " + secret.substring(0, 500)),
                command("add-recipient"),
                recipient("x-ternary"),
                command("wrap-file-key", FIRST));
        assertEquals(
                List.of("error recipient 1", "error identity 1", "error recipient 3", "error recipient 4", "done"),
                client.words());
        assertTrue(client.received.get(1).text().contains("checksum"));
        assertTrue(client.received.get(3).text().contains("only the built-in sets"));
        client.received.forEach(sent -> assertFalse(sent.text().contains(secret.substring(20, 30))));
    }

    @Test
    void aUsersSetIsRecognisedWithACapitalX() throws Exception {
        String x509 =
                new String(StoredKeys.privateKey("x-ternary").getPublicKey().getEncoded(), ISO_8859_1);
        byte[] line =
                AgeLine.RECIPIENT.write(x509.replace("x-ternary", "X-ternary").getBytes(ISO_8859_1));
        Client client = session(WRAP, command("add-recipient " + new String(line, US_ASCII).strip()));
        assertEquals(List.of("error recipient 0", "done"), client.words());
        assertTrue(client.received.get(0).text().contains("only the built-in sets"));
    }

    @Test
    void aSessionThatCannotBeServedIsAnInternalError() throws Exception {
        String fileKey = command("wrap-file-key", FIRST);
        assertInternal("no recipient", session(WRAP, fileKey));
        assertInternal("16 bytes", session(WRAP, recipient(SVES), fileKey, command("wrap-file-key", new byte[15])));
        assertInternal("4096 stanzas", session(WRAP, recipient(KEM).repeat(2), fileKey.repeat(2049)));
        assertInternal("out of order", session(UNWRAP, stanza(1, SVES, FIRST), stanza(0, SVES, FIRST)));
        assertInternal("file index", session(UNWRAP, command("recipient-stanza -1 X25519")));
        assertInternal("file index", session(UNWRAP, command("recipient-stanza 0")));
    }

    @Test
    void eachFileGetsAtMostOneKey() throws Exception {
        Client client = session(
                UNWRAP,
                identity(SVES),
                command("recipient-stanza 0 X25519 share", new byte[32]),
                stanza(0, KEM, FIRST),
                stanza(0, SVES, FIRST),
                GREASE,
                command(
                        "recipient-stanza 1 ntrusves/v1 " + KEM,
                        NTRU.seal(EverySet.pair(KEM).getPublic(), FIRST)),
                command("recipient-stanza 1 ntrusves/v1 x-unknown", new byte[48]),
                command("recipient-stanza 1 ntrusves/v2"),
                identity(KEM),
                stanza(2, KEM, SECOND));
        assertEquals(List.of("file-key 0", "file-key 2", "done"), client.words());
        assertArrayEquals(FIRST, client.received.get(0).body());
        assertArrayEquals(SECOND, client.received.get(1).body());
    }

    @Test
    void aMalformedStanzaCostsItsFileAlone() throws Exception {
        Client client = session(
                UNWRAP,
                identity(SVES),
                stanza(0, SVES, FIRST),
                command("recipient-stanza 0 X25519 share"),
                command("recipient-stanza 0 ntrusves/v1"),
                stanza(1, SVES, SECOND),
                stanza(2, KEM, FIRST),
                stanza(2, SVES, new byte[17]));
        assertEquals(List.of("error stanza 0 2", "file-key 1", "error stanza 2 1", "done"), client.words());
    }

    @Test
    void aBadIdentityStopsTheGoodOnes() throws Exception {
        Client client = session(UNWRAP, identity(SVES), identity("x-ternary"), stanza(0, SVES, FIRST));
        assertEquals(List.of("error identity 1", "done"), client.words());
        assertTrue(client.received.get(0).text().contains("only the built-in sets"));
    }

    static Stream<String> malformed() {
        return Stream.of(
                "\n",
                "done\n\n",
                "->\n\n",
                "-> \n\n",
                "-> a \n\n",
                "-> a  b\n\n",
                "-> a\r\n\r\n",
                "-> caf\u00e9\n\n",
                "-> a\n", // no body
                "-> a\nA\n",
                "-> a\nAB\n", // spare bits
                "-> a\nAA==\n",
                "-> a\n" + "A".repeat(68) + "\n",
                "-> a\n" + "A".repeat(64) + "\n");
    }

    @ParameterizedTest
    @MethodSource("malformed")
    void aMalformedCommandEndsTheSession(String command) {
        Client client = session(UNWRAP, command);
        assertInternal("malformed", client);
        assertEquals(1, client.status);
    }

    @Test
    void whatTheClientSendsIsCapped() {
        String longest = command("a".repeat(Connection.MAX_LINE_BYTES - "-> ".length()));
        assertEquals(List.of("done"), session(UNWRAP, longest).words());
        assertInternal("a line of more", session(UNWRAP, longest.replace("> ", "> a")));
        assertInternal("a body of more", session(UNWRAP, command("a", new byte[Connection.MAX_BODY_BYTES + 1])));
        assertInternal("4096 commands", session(UNWRAP, command("a").repeat(Connection.MAX_COMMANDS + 1)));
        assertInternal("8388608 bytes", session(UNWRAP, longest.repeat(64)));
    }

    @Test
    void aClientThatHangsUpGetsNothing() throws Exception {
        Client client = new Client(UNWRAP, (identity(SVES) + stanza(0, SVES, FIRST)).getBytes(US_ASCII));
        assertEquals(1, client.status);
        assertEquals(List.of(), client.words());
    }

    @Test
    void itStartsOnlyForAStateMachineThatItKnows() {
        Client client = session("recipient-v2");
        assertEquals(2, client.status);
        assertEquals(List.of(), client.words());
        assertTrue(client.terminal.errors.toString().contains("unknown state machine"));

        FakeTerminal terminal = new FakeTerminal();
        assertEquals(2, Plugin.run(terminal));
        assertEquals(0, Plugin.run(terminal, "--help"));
        assertTrue(terminal.errors.toString().contains("age -d -i"));
        assertEquals(terminal.errors.toString(), terminal.out.toString(UTF_8));
    }

    private static void assertInternal(String cause, Client client) {
        assertEquals(List.of("error internal", "done"), client.words());
        assertTrue(client.received.get(0).text().contains(cause), client.received.get(0)::text);
    }

    private static String recipient(String set) throws GeneralSecurityException {
        return command("add-recipient "
                + line(AgeLine.RECIPIENT, StoredKeys.privateKey(set).getPublicKey()));
    }

    private static String identity(String set) throws GeneralSecurityException {
        return command("add-identity " + line(AgeLine.IDENTITY, StoredKeys.privateKey(set)));
    }

    private static String stanza(int file, String set, byte[] fileKey) throws GeneralSecurityException {
        byte[] body = NTRU.seal(StoredKeys.privateKey(set).getPublicKey(), fileKey);
        return command("recipient-stanza " + file + " ntrusves/v1 " + set, body);
    }

    private static String line(AgeLine kind, Key key) {
        return new String(kind.write(key.getEncoded()), US_ASCII).strip();
    }
}
