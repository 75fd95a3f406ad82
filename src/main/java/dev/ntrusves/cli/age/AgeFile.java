package dev.ntrusves.cli.age;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.PayloadException;
import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.UnsupportedRecipientStanzaException;
import com.exceptionfactory.jagged.framework.stream.StandardDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Streams in the age v1 format, through the Jagged library. Memory use does not depend on their length. */
public final class AgeFile {
    private static final int CHUNK_BYTES = 64 * 1024;
    // Jagged's limit on the header is one chunk, which also has to hold the version line and the MAC.
    private static final int MAX_STANZA_BYTES = 65_000;

    private AgeFile() {}

    public static void encrypt(
            Ntru ntru, List<NtruPublicKey> recipients, ReadableByteChannel in, WritableByteChannel out)
            throws IOException, GeneralSecurityException {
        RecipientStanzaWriter writer = fileKey -> stanzas(ntru, recipients, fileKey);
        WritableByteChannel payload = new StandardEncryptingChannelFactory().newEncryptingChannel(out, List.of(writer));
        copy(in, payload);
        // Closing writes the final chunk. After a failed read that would seal a valid but shortened file, so this is
        // not in a finally block.
        payload.close();
    }

    /**
     * Writes only chunks that have been authenticated. The output is complete only if this returns.
     *
     * @param reader finds the file key, as {@link NtruStanza#open} does
     */
    public static void decrypt(RecipientStanzaReader reader, ReadableByteChannel in, WritableByteChannel out)
            throws AgeException, IOException {
        ReadableByteChannel checked = new StrictAgeInput(in);
        try (ReadableByteChannel payload =
                new StandardDecryptingChannelFactory().newDecryptingChannel(checked, List.of(reader))) {
            copy(payload, out);
        } catch (PayloadException e) {
            throw new AgeException("it is damaged or cut short");
        } catch (UnsupportedRecipientStanzaException e) {
            throw new AgeException(reason(e));
        } catch (GeneralSecurityException e) {
            throw new AgeException("its header is damaged: " + reason(e), e);
        }
    }

    private static String reason(GeneralSecurityException e) {
        return Objects.requireNonNullElse(e.getMessage(), e.getClass().getSimpleName());
    }

    private static List<RecipientStanza> stanzas(Ntru ntru, List<NtruPublicKey> recipients, FileKey fileKey)
            throws GeneralSecurityException {
        List<RecipientStanza> stanzas = new ArrayList<>();
        int bytes = 0;
        for (NtruPublicKey recipient : recipients) {
            NtruStanza stanza = new NtruStanza(ntru, recipient, fileKey);
            bytes += stanza.writtenBytes();
            if (bytes > MAX_STANZA_BYTES) {
                throw new GeneralSecurityException(
                        "too many recipients: the header has room for the first " + stanzas.size());
            }
            stanzas.add(stanza);
        }
        return stanzas;
    }

    private static void copy(ReadableByteChannel in, WritableByteChannel out) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
        while (in.read(chunk.clear()) >= 0) {
            chunk.flip();
            while (chunk.hasRemaining()) {
                out.write(chunk);
            }
        }
    }
}
