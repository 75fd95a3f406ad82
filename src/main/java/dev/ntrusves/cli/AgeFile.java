package dev.ntrusves.cli;

import com.exceptionfactory.jagged.FileKey;
import com.exceptionfactory.jagged.PayloadException;
import com.exceptionfactory.jagged.RecipientStanza;
import com.exceptionfactory.jagged.RecipientStanzaReader;
import com.exceptionfactory.jagged.RecipientStanzaWriter;
import com.exceptionfactory.jagged.UnsupportedRecipientStanzaException;
import com.exceptionfactory.jagged.framework.stream.StandardDecryptingChannelFactory;
import com.exceptionfactory.jagged.framework.stream.StandardEncryptingChannelFactory;
import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;

/** Streams in the age v1 format, through the Jagged library. Memory use does not depend on their length. */
final class AgeFile {
    private static final int CHUNK_BYTES = 64 * 1024;
    // Jagged's limit on the header is one chunk, which also has to hold the version line and the MAC.
    private static final int MAX_STANZA_BYTES = 65_000;

    private AgeFile() {}

    static void encrypt(Ntru ntru, List<NtruPublicKey> recipients, ReadableByteChannel in, WritableByteChannel out)
            throws IOException, GeneralSecurityException {
        RecipientStanzaWriter writer = fileKey -> stanzas(ntru, recipients, fileKey);
        WritableByteChannel payload = new StandardEncryptingChannelFactory().newEncryptingChannel(out, List.of(writer));
        copy(in, payload);
        // Closing writes the final chunk. After a failed read that would seal a valid but shortened file, so this is
        // not in a finally block.
        payload.close();
    }

    /** Writes only chunks that have been authenticated. The output is complete only if this returns. */
    static void decrypt(Ntru ntru, List<NtruPrivateKey> keys, ReadableByteChannel in, WritableByteChannel out)
            throws Failure, IOException {
        decrypt(stanzas -> NtruStanza.open(ntru, keys, stanzas), in, out);
    }

    /** The same for any type of recipient. */
    static void decrypt(RecipientStanzaReader reader, ReadableByteChannel in, WritableByteChannel out)
            throws Failure, IOException {
        try (ReadableByteChannel payload =
                new StandardDecryptingChannelFactory().newDecryptingChannel(new StrictAgeInput(in), List.of(reader))) {
            copy(payload, out);
        } catch (PayloadException e) {
            throw new Failure("it is damaged or cut short");
        } catch (StrictAgeInput.MalformedException | UnsupportedRecipientStanzaException e) {
            throw new Failure(Failure.describe(e));
        } catch (GeneralSecurityException e) {
            throw new Failure("its header is damaged", e);
        }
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
