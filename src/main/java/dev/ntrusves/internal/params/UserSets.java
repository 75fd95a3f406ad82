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

    /** Reads one file, or every {@code .conf} file of a folder. */
    public static List<Fields> read(Path fileOrFolder) throws IOException, InvalidAlgorithmParameterException {
        List<Fields> all = new ArrayList<>();
        for (Path file : Files.isDirectory(fileOrFolder) ? filesIn(fileOrFolder) : List.of(fileOrFolder)) {
            all.add(new Fields(file.toString(), text(file)));
        }
        return all;
    }

    /** Refuses a set that would not work, or that could be taken for a built-in one. */
    public static void check(SvesParameters set, Fields fields, List<SvesParameters> builtIn)
            throws InvalidAlgorithmParameterException {
        if (!set.name().matches("[xX]-[A-Za-z0-9-]{1,62}")) {
            throw fields.refuse(
                    "name", "must be x- and up to 62 letters, digits and hyphens, got " + Fields.quote(set.name()));
        }
        for (SvesParameters other : builtIn) {
            if (other.id() == set.id()) {
                throw fields.refuse("oid", "already belongs to " + other.name());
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
    }

    /** Names a secret polynomial that has so few values that it could be guessed, if the set has one. */
    public static @Nullable String weakness(SvesParameters set) {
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
                throw new InvalidAlgorithmParameterException(folder + ": no file ends in " + BuiltInFiles.EXTENSION);
            }
            return files;
        }
    }

    /** Editors and archivers leave hidden files with the same ending beside the real ones. */
    private static boolean isSetFile(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(BuiltInFiles.EXTENSION) && !name.startsWith(".") && Files.isRegularFile(file);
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
