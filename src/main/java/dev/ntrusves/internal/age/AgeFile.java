package dev.ntrusves.internal.age;

import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.framework.crypto.CipherKey;
import com.exceptionfactory.jagged.framework.format.StandardPayloadKeyReader;
import com.exceptionfactory.jagged.framework.format.StandardPayloadKeyWriter;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.StreamBody;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.util.List;

/** Writes and reads whole files: the armor if there is any, then the header, the nonce and the chunks. */
public final class AgeFile {
    private AgeFile() {}

    /** Writes nothing unless all the recipients can be served. */
    public static void seal(List<NtruPublicKey> recipients, boolean armored, OutputStream out, StreamBody body)
            throws IOException, InvalidKeyException {
        seal(fileKey -> Recipients.wrap(recipients, fileKey), armored, out, body);
    }

    public static InputStream open(List<NtruPrivateKey> keys, InputStream in) throws IOException, InvalidKeyException {
        RecipientStanzaReader reader = stanzas -> {
            try {
                return Recipients.unwrap(keys, stanzas);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        return open(reader, in);
    }

    /** Whether a file's first bytes are those of an age file, which may yet be damaged. */
    public static boolean begins(byte[] start) {
        int offset = 0;
        while (offset < start.length && start[offset] <= ' ') { // white space, and the bytes of a byte-order mark
            offset++;
        }
        return startsWith(start, 0, HeaderGrammar.VERSION) || startsWith(start, offset, Armor.BEGIN);
    }

    static void seal(RecipientStanzaWriter recipients, boolean armored, OutputStream out, StreamBody body)
            throws IOException, InvalidKeyException {
        byte[] start = new byte[FileStart.MAX_BYTES];
        ByteBuffer header = ByteBuffer.wrap(start);
        CipherKey key;
        try {
            key = new StandardPayloadKeyWriter().writeFileHeader(header, List.of(recipients));
        } catch (InvalidKeyException e) {
            throw e;
        } catch (GeneralSecurityException e) {
            throw new ProviderException("This JDK has no HmacSHA256", e);
        }
        Chunks chunks = new Chunks(key);
        StreamBody file = binary -> {
            binary.write(start, 0, header.position());
            SealingStream.seal(chunks, binary, body);
        };
        try {
            if (armored) {
                Armor.write(out, file);
            } else {
                file.writeTo(out);
                out.flush();
            }
        } finally {
            chunks.wipe();
        }
    }

    /** The reader reports a fault of the header as an {@link UncheckedIOException}, which Jagged lets through. */
    static InputStream open(RecipientStanzaReader reader, InputStream in) throws IOException, InvalidKeyException {
        FileStart start = new FileStart(in);
        if (ArmorReader.isIn(start.text())) {
            start = new FileStart(ArmorReader.of(start));
        }
        int payloadOffset = HeaderGrammar.length(start) + FileStart.NONCE_BYTES;
        ByteBuffer header = start.buffer();
        if (header.limit() < payloadOffset) {
            throw new AgeException("The file is cut short after its header");
        }
        InputStream payload = start.from(payloadOffset);
        try {
            CipherKey key = new StandardPayloadKeyReader().getPayloadKey(header, List.of(reader));
            return new OpeningStream(new Chunks(key), payload, in);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (InvalidKeyException e) {
            throw e;
        } catch (GeneralSecurityException e) {
            throw new AgeException("The file's header is damaged: " + e.getMessage(), e);
        }
    }

    /** Compares in place and in constant time, since the bytes may turn out to be a private key. */
    private static boolean startsWith(byte[] bytes, int offset, String text) {
        int difference = bytes.length - offset < text.length() ? 1 : 0;
        for (int i = 0; i < Math.min(text.length(), bytes.length - offset); i++) {
            difference |= bytes[offset + i] ^ text.charAt(i);
        }
        return difference == 0;
    }
}
