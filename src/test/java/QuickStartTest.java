import static dev.ntrusves.support.Jca.PROVIDER;
import static dev.ntrusves.support.Jca.installed;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.security.Provider;
import java.util.List;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.junit.jupiter.api.Test;

/** The README runs this example alone; here it runs beside Bouncy Castle. */
class QuickStartTest {
    @Test
    void itShowsTheIntendedSetInBothProviderOrders() throws Throwable {
        Provider bc = new BouncyCastleProvider();
        Provider pqc = new BouncyCastlePQCProvider();
        for (List<Provider> order : List.of(List.of(bc, pqc, PROVIDER), List.of(PROVIDER, bc, pqc))) {
            var printed = new ByteArrayOutputStream();
            PrintStream out = System.out;
            System.setOut(new PrintStream(printed, true, UTF_8));
            try {
                installed(order, () -> QuickStart.main(new String[0]));
            } finally {
                System.setOut(out);
            }
            String text = printed.toString(UTF_8);
            assertTrue(text.contains("ntruhps2048677x25519") && text.contains("Decrypted: Hello, NTRU"), text);
        }
    }
}
