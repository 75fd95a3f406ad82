package dev.ntrusves.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells in which part of a seed a byte lies. */
public final class Places {
    private static final Pattern BECH32 = Pattern.compile("(?im)^[^#\r\n]*?((?:age1ntru1|AGE-PLUGIN-NTRU-1)\\w+)");
    private static final Pattern FULL_BASE64_LINE = Pattern.compile("(?m)^([A-Za-z0-9+/]{64})$");
    private static final Pattern CERTIFICATE = Pattern.compile("-----BEGIN CERTIFICATE-----([^-]+)");

    private Places() {}

    /** Tells whether the byte is in the first group of some match. */
    public static boolean inGroup(Pattern pattern, byte[] seed, int at) {
        return groupsAround(pattern, seed, at).findAny().isPresent();
    }

    /** Tells whether it is in a recipient or an identity, outside a comment. Their checksum finds any one change. */
    public static boolean inBech32(byte[] seed, int at) {
        return inGroup(BECH32, seed, at);
    }

    /** Tells whether it is in a key's PEM block or a certificate's key. A short last line may have spare bits. */
    public static boolean inPemKey(byte[] seed, int at) {
        return inGroup(FULL_BASE64_LINE, seed, at)
                && groupsAround(CERTIFICATE, seed, at)
                        .allMatch(body -> inCertifiedKey(body.end(1) - body.start(1), at - body.start(1)));
    }

    /** The stored certificate's key fills more than two thirds of it, and so the middle third wherever it starts. */
    public static boolean inCertifiedKey(int length, int at) {
        return 3 * at / length == 1;
    }

    private static Stream<MatchResult> groupsAround(Pattern pattern, byte[] seed, int at) {
        return pattern.matcher(new String(seed, ISO_8859_1))
                .results()
                .filter(match -> match.start(1) <= at && at < match.end(1));
    }
}
