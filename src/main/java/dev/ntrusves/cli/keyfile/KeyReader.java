package dev.ntrusves.cli.keyfile;

import dev.ntrusves.Ntru;
import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.cli.io.Input;
import dev.ntrusves.cli.io.Options;
import dev.ntrusves.cli.password.PasswordSource;
import dev.ntrusves.internal.age.AgeFile;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The options for reading keys, and the rule for which key a file stands for: its private key if it has one, else the
 * public key of its other blocks. Two different keys of the same rank are refused, never guessed between.
 */
public final class KeyReader {
    /** The length of a seed, and so of the raw private key of a composite set. */
    public static final int SEED_BYTES = 32;

    private final Supplier<Optional<String>> setName;
    private final PasswordSource source;
    private char @Nullable [] password;

    public KeyReader(Options options) {
        setName = options.option("-s", "--set")
                .label("NAME")
                .completions(new SetNames())
                .help("The parameter set of a raw key, which does not name its own.")
                .optional(String.class);
        source = new PasswordSource(
                options, "--password", "Take a protected key's password from the first line of this file.");
    }

    /** A file's key, and the certificates that stood beside it. */
    public record Found(NtruKey key, List<X509Certificate> certificates) {
        public NtruPublicKey publicKey() {
            return key instanceof NtruPrivateKey secret ? secret.getPublicKey() : (NtruPublicKey) key;
        }

        public NtruPrivateKey privateKey(Input input) throws Failure {
            if (key instanceof NtruPrivateKey secret) {
                return secret;
            }
            throw new Failure(input.name() + " holds a public key, but the private key is needed");
        }
    }

    /**
     * Reads a key to encrypt to. Any 32 bytes are a raw private key of a composite set, so a file that was taken for
     * one by mistake, such as an X25519 public key, would let all who have that file decrypt.
     */
    public NtruPublicKey readRecipient(Ntru ntru, Input input) throws Failure, IOException, GeneralSecurityException {
        try (KeyFile file = KeyFile.from(input)) {
            List<NtruKey> keys = keys(ntru, file);
            List<NtruPublicKey> recipients = new ArrayList<>();
            keys.forEach(key -> recipients.add(new Found(key, List.of()).publicKey()));
            destroy(keys);
            if (file.parts.isEmpty() && file.content.length == SEED_BYTES) {
                throw new Failure(input.name() + " has 32 bytes, so it is no public key; if it is a raw private key,"
                        + " get its public key with 'ntrusves pubkey'");
            }
            try {
                recipients.addAll(publicKeys(ntru, file.parts));
                checkNobodyIsLeftOut(recipients, file.parts);
            } catch (Failure | InvalidKeySpecException e) {
                throw new Failure(input.name(), e);
            }
            return recipients.get(0);
        }
    }

    /** Returns the private keys to decrypt with: one, or all that a file of age lines lists. */
    public List<NtruPrivateKey> decodeIdentities(Ntru ntru, KeyFile file) throws Failure, IOException {
        List<NtruPrivateKey> identities = new ArrayList<>();
        for (NtruKey key : file.parts.isList()
                ? keys(ntru, file)
                : List.of(decode(ntru, file).key())) {
            identities.add(new Found(key, List.of()).privateKey(file.input()));
        }
        return identities;
    }

    public Found decode(Ntru ntru, KeyFile file) throws Failure, IOException {
        List<NtruKey> keys = keys(ntru, file);
        long different = keys.stream().distinct().count();
        if (different > 1) {
            destroy(keys);
            throw new Failure(file.input().name() + ": it holds " + different
                    + " different keys; keep each in a file of its own");
        }
        destroy(keys.subList(1, keys.size()));
        return new Found(keys.get(0), file.certificates());
    }

    /** The password that the last protected key was read under, if there was one. It lasts until {@link #wipe}. */
    public char @Nullable [] password() {
        return password;
    }

    /** Whether a password was given although the key needed none. */
    public boolean hasUnusedPassword() {
        return password == null && source.isGiven();
    }

    public void wipe() {
        if (password != null) {
            PasswordSource.wipe(password);
            password = null;
        }
    }

    private static NtruKey raw(Ntru ntru, @Nullable ParameterSet set, byte[] content)
            throws Failure, GeneralSecurityException {
        if (content.length == 0) {
            throw new Failure("it is empty");
        }
        if (AgeFile.begins(content)) {
            throw new Failure("it is an encrypted file, not a key; if a key is inside it, decrypt it first");
        }
        if (set == null) {
            throw new Failure("no key or certificate found, in DER, or as PEM or an age line saved as UTF-8;"
                    + " a raw key needs --set, and a keystore 'ntrusves export'");
        }
        if (content.length == set.publicKeyBytes()) {
            return ntru.rawPublicKey(set.name(), content);
        }
        try {
            return ntru.rawPrivateKey(set.name(), content);
        } catch (InvalidKeySpecException e) {
            throw new Failure("neither a raw public key, of " + set.publicKeyBytes() + " bytes, nor a private one", e);
        }
    }

    /** Returns the file's keys of the highest rank, of which there is at least one. */
    private List<NtruKey> keys(Ntru ntru, KeyFile file) throws Failure, IOException {
        KeyParts parts = file.parts;
        List<NtruKey> keys = new ArrayList<>();
        try {
            Optional<String> name = setName.get();
            ParameterSet named = name.isEmpty() ? null : ntru.parameterSet(name.get());
            if (parts.isEmpty()) {
                refusePassedOver(parts);
                keys.add(raw(ntru, named, file.content));
            }
            for (byte[] der : parts.protectedKeys) {
                parts.privateKeys.add(unlock(der, file.input()));
            }
            for (byte[] der : parts.privateKeys) {
                keys.add(ntru.decodePrivateKey(der));
            }
            if (keys.isEmpty() && !keys.addAll(publicKeys(ntru, parts))) {
                throw new Failure("it has no certificate for an NTRU key");
            }
            for (NtruKey key : keys) {
                String actual = key.getParameterSet().name();
                if (named != null && !named.name().equals(actual)) {
                    throw new Failure("it holds a key of " + actual + ", not of " + named.name());
                }
            }
            return keys;
        } catch (Failure | GeneralSecurityException e) {
            destroy(keys);
            throw new Failure(file.input().name(), e);
        }
    }

    /** Whoever else has a key in a recipient's file would expect to be able to decrypt. */
    private static void checkNobodyIsLeftOut(List<NtruPublicKey> keys, KeyParts parts) throws Failure {
        long different = keys.stream().distinct().count();
        if (different > 1) {
            throw new Failure(
                    "it holds " + different + " different keys; give a list of public keys with --recipients-file");
        }
        refusePassedOver(parts);
        for (X509Certificate certificate : parts.certificates) {
            // An old authority's certificate does not say what it is, but it names the issuer of another.
            boolean ofAuthority = certificate.getBasicConstraints() >= 0
                    || parts.certificates.stream()
                            .anyMatch(other -> !other.equals(certificate)
                                    && other.getIssuerX500Principal().equals(certificate.getSubjectX500Principal()));
            if (!ofAuthority && !KeyParts.isForNtru(certificate)) {
                throw new Failure("it also holds somebody's certificate that is not for an NTRU key");
            }
        }
    }

    private static void refusePassedOver(KeyParts parts) throws Failure {
        Optional<String> other = parts.passedOver();
        if (other.isPresent()) {
            throw new Failure("it holds " + other.get());
        }
    }

    private static void destroy(List<NtruKey> keys) {
        for (NtruKey key : keys) {
            if (key instanceof NtruPrivateKey secret) {
                secret.destroy();
            }
        }
    }

    private static List<NtruPublicKey> publicKeys(Ntru ntru, KeyParts parts) throws InvalidKeySpecException {
        List<NtruPublicKey> keys = new ArrayList<>();
        for (byte[] der : parts.publicKeys) {
            keys.add(ntru.decodePublicKey(der));
        }
        for (X509Certificate certificate : parts.certificates) {
            if (KeyParts.isForNtru(certificate)) {
                keys.add(ntru.decodePublicKey(certificate.getPublicKey().getEncoded()));
            }
        }
        return keys;
    }

    private byte[] unlock(byte[] der, Input input) throws Failure, IOException, GeneralSecurityException {
        // A given password serves every key, and a pipe can be read only once. A typed one is asked for each.
        if (password == null || !source.isGiven()) {
            wipe();
            password = source.existing(input.terminal(), "the key in " + input.name());
        }
        return Pbes2.decrypt(der, password);
    }
}
