package dev.ntrusves.internal.params;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidAlgorithmParameterException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads users' own SVES sets, which must pass what the tests establish for the built-in ones. */
public final class UserSets {
    private static final int MAX_FILE_BYTES = 64 * 1024;
    private static final int MAX_LOG2_FAILURE = -80;
    private static final int MIN_LOG2_VALUES = 128;
    private static final double MAX_RETRY = 0.5;

    private UserSets() {}

    /**
     * Reads one file, or every {@code .conf} file of a folder.
     *
     * @param known sets whose names are taken
     */
    public static List<CatalogEntry> read(Path fileOrFolder, List<CatalogEntry> known)
            throws IOException, InvalidAlgorithmParameterException {
        List<CatalogEntry> all = new ArrayList<>(known);
        for (Path file : Files.isDirectory(fileOrFolder) ? filesIn(fileOrFolder) : List.of(fileOrFolder)) {
            CatalogEntry entry = parse(file.toString(), text(file));
            if (all.stream().anyMatch(other -> other.name().equalsIgnoreCase(entry.name()))) {
                throw new InvalidAlgorithmParameterException(file + ": name: another set is called " + entry.name());
            }
            all.add(entry);
        }
        return List.copyOf(all.subList(known.size(), all.size()));
    }

    /** Reads the text of one parameter file; {@code file} names it in messages. */
    public static CatalogEntry parse(String file, String text) throws InvalidAlgorithmParameterException {
        Fields fields = new Fields(file, text);
        fields.choice("scheme", List.of("binary", "ternary"));
        SvesParameters set = (SvesParameters) SetFile.read(fields);
        if (!set.name().matches("[xX]-[A-Za-z0-9-]{1,62}")) {
            throw fields.refuse(
                    "name", "must be x- and up to 62 letters, digits and hyphens, got " + Fields.quote(set.name()));
        }
        for (CatalogEntry entry : Catalog.builtIn().entries()) {
            if (entry.parameters() instanceof SvesParameters builtIn && builtIn.id() == set.id()) {
                throw fields.refuse("oid", "already belongs to " + builtIn.name());
            }
        }
        if (Odds.retry(set) > MAX_RETRY) {
            throw fields.refuse("dm0", "too few masked messages have each value " + set.dm0() + " times; lower it");
        }
        double failure = Odds.log2Failure(set);
        if (failure >= MAX_LOG2_FAILURE) {
            throw fields.refuse(
                    "q",
                    "too small for dF, dr and dg: the estimated rate of decryption failures is 2^" + Math.round(failure)
                            + " and must be below 2^" + MAX_LOG2_FAILURE);
        }
        // Products keep 32 bits, which is harmless only if q divides 2^32. The failure rate has already bounded F,
        // but a light g lets r be heavier.
        int mostTerms = Integer.MAX_VALUE / (set.q() / 2);
        if (set.p() == 2 && Odds.weight(set.dr(), 1) > mostTerms) {
            throw fields.refuse("dr", "with this q, r1 * r2 + r3 may have at most " + mostTerms + " terms");
        }
        return new CatalogEntry(set, weakness(set));
    }

    /** Names a secret polynomial that has so few values that it could be guessed, if the set has one. */
    static @Nullable String weakness(SvesParameters set) {
        String ofF = weakness("dF", "F", Odds.log2Values(set, set.dF()));
        String ofG = weakness("dg", "g", Odds.log2Arrangements(set.n(), set.gPlus(), set.gMinus()));
        return ofF != null ? ofF : ofG != null ? ofG : weakness("dr", "r", Odds.log2Values(set, set.dr()));
    }

    private static @Nullable String weakness(String field, String polynomial, double log2Values) {
        return log2Values >= MIN_LOG2_VALUES
                ? null
                : field + " gives " + polynomial + " only about 2^" + (int) log2Values
                        + " possible values, and a new key needs at least 2^" + MIN_LOG2_VALUES;
    }

    private static List<Path> filesIn(Path folder) throws IOException, InvalidAlgorithmParameterException {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = listing.filter(UserSets::isSetFile).sorted().toList();
            if (files.isEmpty()) {
                throw new InvalidAlgorithmParameterException(folder + ": no file ends in " + Catalog.EXTENSION);
            }
            return files;
        }
    }

    /** Editors and archivers leave hidden files with the same ending beside the real ones. */
    private static boolean isSetFile(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(Catalog.EXTENSION) && !name.startsWith(".") && Files.isRegularFile(file);
    }

    private static String text(Path file) throws IOException, InvalidAlgorithmParameterException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            if (bytes.length > MAX_FILE_BYTES) {
                throw new InvalidAlgorithmParameterException(file + ": too large for a parameter file");
            }
            return new String(bytes, UTF_8);
        }
    }
}
