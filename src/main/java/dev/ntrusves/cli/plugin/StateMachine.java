package dev.ntrusves.cli.plugin;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.keyfile.AgeLine;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the two state machines share: the client's phase, then ours, and the keys and errors in between. */
abstract class StateMachine implements AutoCloseable {
    private static final String OWN_SETS = "unknown parameter set x-";

    /** An error that awaits the second phase. Its subject is, for example, {@code identity 0}. */
    private record Refusal(String subject, String message) {}

    final Connection connection;
    final List<NtruPublicKey> recipients = new ArrayList<>();
    final List<NtruPrivateKey> identities = new ArrayList<>();

    private final Ntru ntru = Ntru.standard();
    private final List<Refusal> refusals = new ArrayList<>();
    private int recipientIndex;
    private int identityIndex;

    StateMachine(Connection connection) {
        this.connection = connection;
    }

    /** Takes a command of the first phase, and ignores one that it does not know. */
    abstract void accept(Command command) throws Failure;

    /** The second phase, once all keys have been found valid. */
    abstract void respond() throws Failure, IOException, InvalidKeyException;

    final void run() throws Failure, IOException, InvalidKeyException {
        connection.receive(this::accept);
        if (refusals.isEmpty()) {
            respond();
        }
        for (Refusal refusal : refusals) {
            connection.request("error " + refusal.subject, refusal.message);
        }
    }

    final void addRecipient(Command command) {
        String subject = "recipient " + recipientIndex++;
        try {
            recipients.add(ntru.decodePublicKey(der(AgeLine.RECIPIENT, command)));
        } catch (Failure | InvalidKeySpecException e) {
            refuse(subject, reason(e));
        }
    }

    final void addIdentity(Command command) {
        String subject = "identity " + identityIndex++;
        byte[] der = {};
        try {
            der = der(AgeLine.IDENTITY, command);
            identities.add(ntru.decodePrivateKey(der));
        } catch (Failure | InvalidKeySpecException e) {
            refuse(subject, reason(e));
        } finally {
            Wipe.wipe(der);
        }
    }

    final void refuse(String subject, String message) {
        refusals.add(new Refusal(subject, message));
    }

    private static byte[] der(AgeLine kind, Command command) throws Failure {
        if (command.arguments.size() != 1) {
            throw new Failure(command.name + " takes one argument");
        }
        return kind.decode(command.arguments.get(0));
    }

    /** The provider's advice is to load the set's file, which age gives a plugin no way to do. */
    private static String reason(Exception e) {
        String reason = Failure.describe(e);
        return reason.toLowerCase(Locale.ROOT).contains(OWN_SETS)
                ? "the key is of a set of your own, and the plugin knows only the built-in sets;"
                        + " use ntrusves with --params"
                : reason;
    }

    @Override
    public void close() {
        identities.forEach(NtruPrivateKey::destroy);
    }
}
