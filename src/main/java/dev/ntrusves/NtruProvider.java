package dev.ntrusves;

import dev.ntrusves.internal.jca.NtruService;
import dev.ntrusves.spec.ParameterSet;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.Provider;
import java.util.List;

/**
 * The JCA provider {@code NTRU}. Install it with {@code Security.addProvider(new NtruProvider())}.
 *
 * <table>
 *   <caption>Services</caption>
 *   <tr><th>Service<th>Algorithms
 *   <tr><td>Cipher<td>{@code NTRUSVES} (one block), {@code NTRUwithAES-GCM} (long messages), {@code NTRU} (key wrap)
 *   <tr><td>KEM<td>{@code NTRU}, where the JDK has {@code javax.crypto.KEM}
 *   <tr><td>KeyPairGenerator, KeyFactory<td>{@code NTRUSVES}, {@code NTRU}, and the name of each parameter set
 * </table>
 *
 * <p>Bouncy Castle has services called {@code NTRU} too, and its generator defaults to a legacy set. Ask for a
 * generator by the name of its set, as in {@code KeyPairGenerator.getInstance("ntruhps2048677x25519")}.
 */
public final class NtruProvider extends Provider {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final String VERSION = "0.2.0";

    private final transient Ntru ntru;

    /** Makes a provider with the built-in parameter sets. */
    public NtruProvider() {
        this(Ntru.standard());
    }

    @SuppressWarnings("deprecation") // Android has no constructor that takes the version as text
    private NtruProvider(Ntru ntru) {
        super("NTRU", 0.2, "ntrusves: NTRUSVES, the NTRU KEM and NTRUwithAES-GCM");
        this.ntru = ntru;
        for (Service service : NtruService.all(this, ntru.registry())) {
            putService(service);
        }
    }

    /**
     * Returns a new provider that also has your own NTRUSVES parameter sets. This provider is not changed, so install
     * the new one in its place.
     *
     * @param path a parameter file, or a folder of {@code .conf} files
     * @return a provider with this one's sets and yours
     * @throws InvalidParameterException if a set is refused or cannot be read; the message names the file, the field
     *     and the reason
     */
    @Override
    public NtruProvider configure(String path) {
        try {
            return new NtruProvider(new Ntru(ntru.registry().with(Path.of(path))));
        } catch (InvalidAlgorithmParameterException e) {
            throw refusal(String.valueOf(e.getMessage()), e);
        } catch (IOException | InvalidPathException e) {
            throw refusal("Cannot read parameter sets from " + path + ": " + e, e);
        }
    }

    /** {@return the version, in all three parts} */
    @Override
    public String getVersionStr() {
        return VERSION;
    }

    /** {@return the name and the version} */
    @Override
    public synchronized String toString() {
        return getName() + " version " + VERSION;
    }

    /** {@return the description, which says whether the Vector API is in use} */
    @Override
    public String getInfo() {
        return super.getInfo() + (Ntru.usesVectorApi() ? "; Vector API kernels" : "; plain kernels");
    }

    /** {@return every parameter set of this provider} */
    public List<ParameterSet> parameterSets() {
        return ntru.parameterSets();
    }

    /**
     * Describes a parameter set.
     *
     * @param name its name, in any letter case
     * @return the set
     * @throws InvalidAlgorithmParameterException if there is no such set; the message lists the known names
     */
    public ParameterSet parameterSet(String name) throws InvalidAlgorithmParameterException {
        return ntru.parameterSet(name);
    }

    /** {@return an {@link Ntru} that has this provider's parameter sets, for use without the JCA} */
    public Ntru ntru() {
        return ntru;
    }

    /** Services are not serialized, so a copy is built anew. It has the built-in sets only. */
    @Serial
    private Object readResolve() {
        return new NtruProvider();
    }

    private static InvalidParameterException refusal(String message, Exception cause) {
        return (InvalidParameterException) new InvalidParameterException(message).initCause(cause);
    }
}
