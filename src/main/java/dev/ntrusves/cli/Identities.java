package dev.ntrusves.cli;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.keyfile.KeyFile;
import dev.ntrusves.cli.keyfile.KeyReader;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.InvalidKeyException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The private keys to try on a file. A protected one is unlocked only when the others have failed. */
final class Identities implements AutoCloseable {
    /** An upper bound on what openStream reads before it finds that no key fits. */
    private static final int MAX_REREAD_BYTES = 1 << 20;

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

    /** Returns the different keys that are ready for use, unlocking one if there is none. */
    List<NtruPrivateKey> ready() throws Failure, IOException {
        if (keys.isEmpty()) {
            unlockAnother();
        }
        return keys.stream().distinct().toList();
    }

    /** Returns the plaintext of an encrypted file, whose header is read again for each key that has to be unlocked. */
    InputStream open(InputStream file) throws Failure, IOException, InvalidKeyException {
        if (locked.isEmpty()) {
            return ntru.openStream(keys, file);
        }
        InputStream rereadable = new BufferedInputStream(file);
        rereadable.mark(MAX_REREAD_BYTES);
        while (true) {
            try {
                return ntru.openStream(keys, rereadable);
            } catch (NoMatchingKeyException otherKeys) {
                if (otherKeys.sets().isEmpty() || !unlockAnother()) {
                    throw otherKeys;
                }
                rereadable.reset();
            }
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
            keys.addAll(reader.decodeIdentities(ntru, file));
        }
    }

    @Override
    public void close() {
        keys.forEach(NtruPrivateKey::destroy);
        locked.forEach(KeyFile::close);
    }
}
