package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.internal.ct.Wipe;
import dev.ntrusves.spec.NtruPublicKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads public keys from the two sources that never hold a private one: a recipients file and an argument. */
public final class RecipientReader {
    private RecipientReader() {}

    /** Returns one key for each entry of the file, or fails. */
    public static List<NtruPublicKey> read(Ntru ntru, Input input) throws Failure, IOException {
        byte[] content = input.read(KeyFile.MAX_BYTES, "a recipients file");
        try {
            return read(ntru, content);
        } catch (Failure e) {
            throw new Failure(input.name(), e);
        } finally {
            Wipe.wipe(content);
        }
    }

    static List<NtruPublicKey> read(Ntru ntru, byte[] content) throws Failure {
        if (IntStream.range(0, content.length).anyMatch(i -> content[i] == 0)) {
            throw new Failure("it is not text saved as UTF-8; give a key in DER or a raw key with --recipient");
        }
        List<NtruPublicKey> keys = new ArrayList<>();
        KeyList.read(Line.split(content), der -> keys.add(publicKey(ntru, der)));
        if (keys.isEmpty()) {
            throw new Failure("it has no recipient");
        }
        return keys;
    }

    /** Whether what was given as a file's name is a recipient line. */
    public static boolean isLine(Path argument) {
        return AgeLine.RECIPIENT.begins(argument.toString().strip()) && !Files.exists(argument);
    }

    public static NtruPublicKey fromLine(Ntru ntru, Path argument) throws Failure, InvalidKeySpecException {
        return ntru.decodePublicKey(
                AgeLine.RECIPIENT.decode(argument.toString().strip().getBytes(UTF_8)));
    }

    private static NtruPublicKey publicKey(Ntru ntru, byte[] der) throws Failure, GeneralSecurityException {
        return switch (DerKind.of(der)) {
            case PUBLIC_KEY -> ntru.decodePublicKey(der);
            case CERTIFICATE -> {
                X509Certificate certificate = KeyParts.certificate(der);
                if (!KeyParts.isForNtru(certificate)) {
                    throw new Failure("its certificate is not for an NTRU key; list each holder's certificate without"
                            + " its chain");
                }
                yield ntru.decodePublicKey(certificate.getPublicKey().getEncoded());
            }
            default -> {
                Wipe.wipe(der);
                throw new Failure("it is a private key, which does not belong in a recipients file;"
                        + " 'ntrusves pubkey' gives its public key");
            }
        };
    }
}
