package dev.ntrusves.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesFile;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Parameter files. A set that is accepted must read back from its written form, and must work. */
final class SetsTarget implements FuzzTarget {
    private static final int MAX_MESSAGE_CHARS = 300;
    private static final int CASE_BIT = 5;
    private static final Pattern FIELD = Pattern.compile("(?m)^(\\w+) *=");

    /** Most accepted inputs differ from an earlier one only in comments and spaces. */
    private final Set<String> tried = new HashSet<>();

    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (Path file : Resources.files("/stored/sets")) {
            seeds.add(Files.readAllBytes(file));
        }
        for (String set : List.of("ees251ep6", "ees251ep7", "ees401ep2", "ees677ep1")) {
            String text = Files.readString(Resources.path("/dev/ntrusves/params/" + set + ".conf"));
            seeds.add(text.replaceAll("(?m)^name.*", "name = x-copy")
                    .replaceAll("(?m)^oid.*", "oid = 7f0003")
                    .replaceAll("(?m)^q.*", text.contains("= binary") ? "q = 1021" : "q = 4096")
                    .getBytes(UTF_8));
        }
        return seeds;
    }

    /** Comments are free, and another value may make another set. A misspelt name is an unknown field. */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) {
        return bit != CASE_BIT && Places.inGroup(FIELD, seed, at);
    }

    @Override
    public boolean accepts(byte[] input) throws Exception {
        SvesParameters set;
        try {
            set = parse("file", new String(input, UTF_8));
        } catch (InvalidAlgorithmParameterException e) {
            String message = e.getMessage();
            assertTrue(
                    message.length() < MAX_MESSAGE_CHARS && message.chars().noneMatch(Character::isISOControl),
                    message);
            return false;
        }
        if (tried.add(SvesFile.definition(set))) {
            String written = "name=" + set.name() + "\n" + SvesFile.definition(set);
            assertEquals(set, parse("written", written));
            use(set.name(), input);
        }
        return true;
    }

    private static SvesParameters parse(String file, String text) throws InvalidAlgorithmParameterException {
        return SvesSet.ofUser(new Fields(file, text)).dialect().set;
    }

    private static void use(String name, byte[] text) throws Exception {
        Path file = Files.write(Files.createTempFile("set", ".conf"), text);
        try {
            Ntru ntru = Ntru.withSets(file);
            NtruPrivateKey key =
                    (NtruPrivateKey) ntru.keyPairFromSeed(name, new byte[32]).getPrivate();
            assertEquals(
                    key.getPublicKey(), ntru.decodePublicKey(key.getPublicKey().getEncoded()));
            assertEquals(key, ntru.decodePrivateKey(key.getEncoded()));
            RoundTrip.check(ntru, key, 0);
        } finally {
            Files.delete(file);
        }
    }
}
