package dev.ntrusves.it;

import dev.ntrusves.NtruProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.Security;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;

/** Runs an example of the documentation with Bouncy Castle ahead of our provider, behind it, and absent. */
public final class ProviderOrders {
    /** An example, which installs our provider if it needs it. */
    public interface Example {
        void run() throws Exception;
    }

    private ProviderOrders() {}

    /** Each run starts from the files that the working folder has now. Those of the last run stay. */
    public static void inEach(Example example) throws Exception {
        Map<Path, byte[]> saved = new HashMap<>();
        for (Path file : files()) {
            saved.put(file, Files.readAllBytes(file));
        }
        Provider bc = new BouncyCastleProvider();
        Provider pqc = new BouncyCastlePQCProvider();
        for (List<Provider> order :
                List.of(List.of(bc, pqc), List.of(new NtruProvider(), pqc, bc), List.<Provider>of())) {
            restore(saved);
            forgetCertificates();
            List.of("NTRU", bc.getName(), pqc.getName()).forEach(Security::removeProvider);
            order.forEach(Security::addProvider);
            System.out.println("Installed before the example: " + order);
            example.run();
        }
    }

    private static void restore(Map<Path, byte[]> saved) throws IOException {
        for (Path file : files()) {
            if (!saved.containsKey(file)) {
                Files.delete(file);
            }
        }
        for (Map.Entry<Path, byte[]> file : saved.entrySet()) {
            Files.write(file.getKey(), file.getValue());
        }
    }

    /** Leaves out hidden files, since the script's log is one. */
    private static List<Path> files() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of(""))) {
            return entries.filter(path ->
                            Files.isRegularFile(path) && !path.toString().startsWith("."))
                    .toList();
        }
    }

    /** The JDK caches certificates with the keys that the last order decoded. A null stream empties that cache. */
    private static void forgetCertificates() throws CertificateException {
        CertificateFactory factory = CertificateFactory.getInstance("X.509", Security.getProvider("SUN"));
        try {
            factory.generateCertificate(null);
        } catch (CertificateException expected) {
            // It throws after it has emptied the cache.
        }
    }
}
