package dev.ntrusves.internal.keys;

import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.internal.params.Fields;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;

/**
 * The serial form of every key. It carries the numbers of a user's set, so reading needs no installed provider, and
 * both the set and the key are validated again. The bytes are in no field, where they would outlive the key.
 */
final class SerializedKey implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private transient KeyImpl key;

    SerializedKey(KeyImpl key) {
        this.key = key;
    }

    /** @serialData the set's name and its numbers (empty if built in); whether private; a u16 length; the raw key */
    @Serial
    private void writeObject(ObjectOutputStream out) throws IOException {
        byte[] raw = key.getRaw();
        try {
            out.defaultWriteObject();
            out.writeUTF(key.getParameterSet().name());
            out.writeUTF(key.getParameterSet().definition());
            out.writeBoolean(key instanceof PrivateKeyImpl);
            out.writeShort(raw.length);
            out.write(raw);
        } finally {
            Wipe.wipe(raw);
        }
    }

    @Serial
    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        String name = in.readUTF();
        String definition = in.readUTF();
        boolean isPrivate = in.readBoolean();
        byte[] raw = new byte[in.readUnsignedShort()];
        try {
            in.readFully(raw);
            NtruSet set = set(name, definition);
            key = isPrivate ? set.rawPrivateKey(raw) : set.rawPublicKey(raw);
        } catch (GeneralSecurityException e) {
            InvalidObjectException invalid = new InvalidObjectException(e.getMessage());
            invalid.initCause(e);
            throw invalid;
        } finally {
            Wipe.wipe(raw);
        }
    }

    @Serial
    private Object readResolve() {
        return key;
    }

    private static NtruSet set(String name, String definition) throws InvalidAlgorithmParameterException {
        if (!SetRegistry.isName(name)) {
            throw new InvalidAlgorithmParameterException("Malformed key: expected the name of a set");
        }
        return definition.isEmpty()
                ? SetRegistry.builtIn().named(name)
                : SvesSet.ofUser(new Fields("serialized key", "name=" + name + "\n" + definition));
    }
}
