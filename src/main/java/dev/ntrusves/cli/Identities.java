package dev.ntrusves.cli;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.UnsupportedRecipientStanzaException;
import dev.ntrusves.Ntru;
import dev.ntrusves.cli.age.NtruStanza;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.keyfile.KeyFile;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The private keys to try on a file. A protected one is unlocked only when the others have failed. */
final class Identities implements RecipientStanzaReader, AutoCloseable {
    private final Ntru ntru;
    private final KeyReader reader;
    private final List<NtruPrivateKey> keys = new ArrayList<>();
    private final Deque<KeyFile> locked = new ArrayDeque<>();
    private @Nullable Failure firstRefusal;

    Identities(Ntru ntru, KeyReader reader) {
        this.ntru = ntru;
        this.reader = reader;
    }

    void add(Input input) throws Failure, IOException {
        KeyFile file = KeyFile.from(input);
        if (file.isProtected()) {
            locked.add(file);
        } else {
            decode(file);
        }
    }

    /** Returns a key that is ready for use, unlocking one if need be. */
    NtruPrivateKey first() throws Failure, IOException {
        if (keys.isEmpty()) {
            unlockAnother();
        }
        return keys.get(0);
    }

    @Override
    public FileKey getFileKey(Iterable<RecipientStanza> stanzas) throws GeneralSecurityException {
        try {
            while (true) {
                try {
                    return NtruStanza.open(ntru, keys, stanzas);
                } catch (UnsupportedRecipientStanzaException otherKeys) {
                    if (!unlockAnother()) {
                        throw otherKeys;
                    }
                }
            }
        } catch (Failure | IOException e) {
            // The one exception that Jagged and AgeFile pass on in its own words.
            throw new UnsupportedRecipientStanzaException(Failure.describe(e));
        }
    }

    /**
     * Makes one more key ready, passing over those that stay locked. Returns false if all have been tried.
     *
     * @throws Failure if none is left and one stayed locked, since that may have been the right one
     */
    private boolean unlockAnother() throws Failure, IOException {
        while (!locked.isEmpty()) {
            try {
                decode(locked.remove());
                return true;
            } catch (Failure e) {
                firstRefusal = firstRefusal == null ? e : firstRefusal;
            }
        }
        if (firstRefusal != null) {
            throw firstRefusal;
        }
        return false;
    }

    private void decode(KeyFile file) throws Failure, IOException {
        try (file) {
            keys.add(reader.decode(ntru, file).privateKey(file.input()));
        }
    }

    @Override
    public void close() {
        keys.forEach(NtruPrivateKey::destroy);
        locked.forEach(KeyFile::close);
    }
}
