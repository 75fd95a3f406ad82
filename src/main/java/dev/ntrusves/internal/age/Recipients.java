package dev.ntrusves.internal.age;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.RecipientStanza;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NoMatchingKeyException;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The stanzas of a header, which hold the file key once for each recipient. */
final class Recipients {
    /** The rest of the header is the version line and the MAC. */
    private static final int MAX_STANZA_BYTES = 65_000;

    private Recipients() {}

    static List<RecipientStanza> wrap(List<NtruPublicKey> recipients, FileKey fileKey) throws InvalidKeyException {
        if (recipients.isEmpty()) {
            throw new InvalidKeyException("At least one recipient is needed");
        }
        byte[] secret = fileKey.getEncoded();
        try {
            List<RecipientStanza> stanzas = new ArrayList<>();
            int bytes = 0;
            for (NtruPublicKey recipient : recipients) {
                NtruStanza stanza = NtruStanza.wrap(recipient, secret);
                bytes += stanza.writtenBytes();
                if (bytes > MAX_STANZA_BYTES) {
                    throw new InvalidKeyException(
                            "There are too many recipients: the header has room for the first " + stanzas.size());
                }
                stanzas.add(stanza);
            }
            return stanzas;
        } finally {
            Wipe.wipe(secret);
        }
    }

    /** Tries each key on each stanza of its set, since a stanza does not say whom it is for. */
    static FileKey unwrap(List<NtruPrivateKey> keys, Iterable<RecipientStanza> stanzas)
            throws IOException, InvalidKeyException {
        List<NtruStanza> ours = new ArrayList<>();
        List<String> otherTypes = new ArrayList<>();
        for (RecipientStanza stanza : stanzas) {
            NtruStanza.of(stanza.getType(), stanza.getArguments(), stanza.getBody())
                    .ifPresentOrElse(ours::add, () -> otherTypes.add(stanza.getType()));
        }
        for (NtruStanza stanza : ours) {
            for (NtruPrivateKey key : keys) {
                Optional<byte[]> fileKey = stanza.unwrap(key);
                if (fileKey.isPresent()) {
                    return new FileKey(fileKey.get());
                }
            }
        }
        throw new NoMatchingKeyException(ours.stream().map(NtruStanza::set).toList(), otherTypes);
    }
}
