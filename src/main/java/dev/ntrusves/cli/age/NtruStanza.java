package dev.ntrusves.cli.age;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.UnsupportedRecipientStanzaException;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/** Our one addition to the age format: {@code -> ntrusves/v1 <set>}, then the file key under NTRUwithAES-GCM. */
public final class NtruStanza implements RecipientStanza {
    private static final String TYPE = "ntrusves/v1";
    private static final int FILE_KEY_BYTES = 16;
    private static final byte[] NO_AAD = {};

    private final String set;
    private final byte[] body;

    NtruStanza(Ntru ntru, NtruPublicKey recipient, FileKey fileKey) throws GeneralSecurityException {
        byte[] secret = fileKey.getEncoded();
        try {
            set = recipient.getParameterSet().name();
            body = ntru.seal(recipient, secret, NO_AAD);
        } finally {
            Arrays.fill(secret, (byte) 0);
        }
    }

    /** Tries each key on each stanza of its set, since a stanza does not say whom it is for. */
    public static FileKey open(Ntru ntru, List<NtruPrivateKey> keys, Iterable<RecipientStanza> stanzas)
            throws GeneralSecurityException {
        Set<String> seen = new LinkedHashSet<>();
        for (RecipientStanza stanza : stanzas) {
            if (!stanza.getType().equals(TYPE)) {
                seen.add(stanza.getType());
                continue;
            }
            if (stanza.getArguments().size() != 1) {
                throw new GeneralSecurityException("an " + TYPE + " stanza must name one set");
            }
            String set = stanza.getArguments().get(0);
            seen.add(set);
            for (NtruPrivateKey key : keys) {
                Optional<FileKey> fileKey =
                        key.getParameterSet().name().equals(set) ? open(ntru, key, stanza.getBody()) : Optional.empty();
                if (fileKey.isPresent()) {
                    return fileKey.get();
                }
            }
        }
        throw new UnsupportedRecipientStanzaException(
                "it was encrypted to other keys, or its header is damaged; its recipients use " + seen);
    }

    private static Optional<FileKey> open(Ntru ntru, NtruPrivateKey key, byte[] body) throws GeneralSecurityException {
        byte[] secret;
        try {
            secret = ntru.open(key, body, NO_AAD);
        } catch (BadPaddingException | IllegalBlockSizeException e) {
            return Optional.empty();
        }
        if (secret.length != FILE_KEY_BYTES) {
            throw new GeneralSecurityException("a file key must have " + FILE_KEY_BYTES + " bytes");
        }
        return Optional.of(new FileKey(secret));
    }

    /** The room it takes in a header: its first line, and the body in unpadded Base64 with 64 characters a line. */
    int writtenBytes() {
        int characters = (4 * body.length + 2) / 3;
        return ("-> " + TYPE + " " + set + "\n").length() + characters + characters / 64 + 1;
    }

    @Override
    public String getType() {
        return TYPE;
    }

    @Override
    public List<String> getArguments() {
        return List.of(set);
    }

    @Override
    public byte[] getBody() {
        return body.clone();
    }
}
