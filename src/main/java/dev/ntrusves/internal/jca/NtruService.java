package dev.ntrusves.internal.jca;

import static dev.ntrusves.internal.jca.NtruKemLoader.loadKem;

import dev.ntrusves.internal.ct.Platform;
import dev.ntrusves.internal.keys.Algorithm;
import dev.ntrusves.internal.keys.NtruSet;
import dev.ntrusves.internal.keys.SetRegistry;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The table of services. Each makes its SPI by a plain {@code new}, since the JCA asks for one in every init. */
public final class NtruService extends Provider.Service {
    private enum Spi {
        SVES_CIPHER("Cipher", "SvesCipher"),
        WRAP_CIPHER("Cipher", "KeyWrapCipher"),
        MESSAGE_CIPHER("Cipher", "LongMessageCipher"),
        GENERATOR("KeyPairGenerator", "NtruKeyPairGenerator"),
        FACTORY("KeyFactory", "NtruKeyFactory"),
        KEM("KEM", "NtruKem");

        final String type;
        final String className;

        Spi(String type, String simpleName) {
            this.type = type;
            className = NtruService.class.getPackageName() + "." + simpleName;
        }
    }

    private final Spi spi;
    private final Scope scope;

    private NtruService(Provider provider, Spi spi, String name, Scope scope, List<String> aliases) {
        super(provider, spi.type, name, spi.className, aliases, null);
        this.spi = spi;
        this.scope = scope;
    }

    /** Lists what a provider with these sets offers, without reading any set's file. */
    public static List<Provider.Service> all(Provider provider, SetRegistry sets) {
        List<Provider.Service> services = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            Scope scope = new Scope(sets, algorithm, null);
            String name = algorithm.name();
            List<String> oids = oidAliases(sets, algorithm);
            Spi cipher = algorithm == Algorithm.NTRU ? Spi.WRAP_CIPHER : Spi.SVES_CIPHER;
            services.add(new NtruService(provider, cipher, name, scope, oids));
            services.add(new NtruService(provider, Spi.FACTORY, name, scope, oids));
            services.add(new NtruService(provider, Spi.GENERATOR, name, scope, List.of()));
            if (algorithm == Algorithm.NTRU) {
                services.add(new NtruService(provider, Spi.MESSAGE_CIPHER, LongMessageCipher.NAME, scope, List.of()));
                if (Platform.has("javax.crypto.KEMSpi")) {
                    services.add(new NtruService(provider, Spi.KEM, name, scope, oids));
                }
            }
        }
        for (NtruSet set : sets.sets()) {
            Scope scope = new Scope(sets, set.kind(), set);
            services.add(new NtruService(provider, Spi.FACTORY, set.name(), scope, List.of()));
            if (!set.isImportedOnly()) {
                // No "OID." alias here: the JDK would then name certificates' keys after the set, and pass over a
                // provider that is ahead of us and has a KeyFactory for the algorithm only.
                String oid = set.oid();
                List<String> aliases = oid == null ? List.of() : List.of(oid);
                services.add(new NtruService(provider, Spi.GENERATOR, set.name(), scope, aliases));
            }
        }
        return services;
    }

    @Override
    public Object newInstance(@Nullable Object parameter) throws NoSuchAlgorithmException {
        if (parameter != null) {
            throw new InvalidParameterException(getType() + " " + getAlgorithm() + " takes no constructor parameter");
        }
        return switch (spi) {
            case SVES_CIPHER -> new SvesCipher(scope.sets());
            case WRAP_CIPHER -> new KeyWrapCipher(scope.sets());
            case MESSAGE_CIPHER -> new LongMessageCipher(scope.sets());
            case GENERATOR -> new NtruKeyPairGenerator(scope);
            case FACTORY -> new NtruKeyFactory(scope);
            case KEM -> loadKem(scope.sets());
        };
    }

    /** Any key may be one of ours in a generic class, so the SPI decides, by its encoding. */
    @Override
    public boolean supportsParameter(@Nullable Object parameter) {
        return parameter instanceof Key || super.supportsParameter(parameter);
    }

    /** Keystores look for the prefixed spelling of an identifier, and CMS for the bare one. */
    private static List<String> oidAliases(SetRegistry sets, Algorithm algorithm) {
        Set<String> aliases = new LinkedHashSet<>();
        for (NtruSet set : sets.sets()) {
            if (set.kind() == algorithm && aliases.add(set.algorithmOid())) {
                aliases.add("OID." + set.algorithmOid());
            }
        }
        return List.copyOf(aliases);
    }
}
