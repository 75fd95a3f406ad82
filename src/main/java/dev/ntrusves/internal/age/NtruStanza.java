package dev.ntrusves.internal.age;

import com.exceptionfactory.jagged.RecipientStanza;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.keys.PrivateKeyImpl;
import dev.ntrusves.internal.keys.PublicKeyImpl;
import dev.ntrusves.internal.message.LongMessage;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.List;
import java.util.Optional;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;

/**
 * Our one addition to the age format: {@code -> ntrusves/v1 <set>}, then the file key under NTRUwithAES-GCM. The keys
 * that it is given are of this provider's own classes.
 */
public final class NtruStanza implements RecipientStanza {
    public static final int FILE_KEY_BYTES = 16;

    private static final String TYPE = "ntrusves/v1";
    private static final byte[] NO_AAD = {};

    private final String set;
    private final byte[] body;

    private NtruStanza(String set, byte[] body) {
        this.set = set;
        this.body = body;
    }

    public static NtruStanza wrap(NtruPublicKey recipient, byte[] fileKey) throws InvalidKeyException {
        try {
            return new NtruStanza(
                    recipient.getParameterSet().name(), LongMessage.seal((PublicKeyImpl) recipient, fileKey, NO_AAD));
        } catch (IllegalBlockSizeException e) {
            throw new ProviderException("A file key is never too long to seal", e);
        }
    }

    /** Reads a stanza of a header. The result is empty if the stanza is of another type. */
    public static Optional<NtruStanza> of(String type, List<String> arguments, byte[] body) throws AgeException {
        if (!type.equals(TYPE)) {
            return Optional.empty();
        }
        if (arguments.size() != 1) {
            throw new AgeException("The file's header is damaged: an " + TYPE + " stanza must name one set");
        }
        return Optional.of(new NtruStanza(arguments.get(0), body));
    }

    /** Returns the file key, which the caller wipes, or nothing if the stanza was not made for this key. */
    public Optional<byte[]> unwrap(NtruPrivateKey key) throws AgeException, InvalidKeyException {
        if (!key.getParameterSet().name().equals(set)) {
            return Optional.empty();
        }
        byte[] fileKey;
        try {
            fileKey = LongMessage.open((PrivateKeyImpl) key, body, NO_AAD);
        } catch (BadPaddingException | IllegalBlockSizeException e) {
            return Optional.empty();
        }
        if (fileKey.length != FILE_KEY_BYTES) {
            Wipe.wipe(fileKey);
            throw new AgeException("The file's header is damaged: a file key must have " + FILE_KEY_BYTES + " bytes");
        }
        return Optional.of(fileKey);
    }

    String set() {
        return set;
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
