package dev.ntrusves.cli.keyfile;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A key that is recognised only in order to refuse it in the right words. The first that fits is the one meant. */
public enum StrayKey {
    // Six characters of data tell a key from a file's name. In a key of ours they are those of a DER header.
    NTRU_IDENTITY("AGE-PLUGIN-NTRU-1[a-z0-9]{6}", "an NTRU private key"),
    NTRU_RECIPIENT("age1ntru1[a-z0-9]{6}", "an NTRU public key"),
    X25519_IDENTITY("AGE-SECRET-KEY-1[a-z0-9]{6}", "a native age identity (X25519)"),
    HYBRID_IDENTITY("AGE-SECRET-KEY-PQ-1[a-z0-9]{6}", "a native age identity (ML-KEM-768 with X25519)"),
    PLUGIN_IDENTITY("AGE-PLUGIN-[\\w.+-]{1,64}-1[a-z0-9]{6}", "an identity of another age plugin"),
    HYBRID_RECIPIENT("age1pq1[a-z0-9]{6}", "a native age recipient (ML-KEM-768 with X25519)"),
    TAGGED_RECIPIENT("age1tag(?:pq)?1[a-z0-9]{6}", "a native age recipient (for a hardware key)"),
    PLUGIN_RECIPIENT("age1[\\w.+-]{1,64}1[a-z0-9]{20}", "a recipient of another age plugin"),
    X25519_RECIPIENT("age1[a-z0-9]{30}", "a native age recipient (X25519)"),
    SSH("(?:ssh|ecdsa|sk)-\\S{1,64}\\s{1,8}AAAA|BEGIN (?:OPENSSH PRIVATE|SSH2 PUBLIC) KEY", "an SSH key"),
    DAMAGED("[a-z0-9]{0,20}[02-9ac-hj-np-z]{200}", "part of an age line, whose beginning is damaged or missing");

    private final Pattern start;
    private final String what;

    StrayKey(String start, String what) {
        this.start = Pattern.compile("(?<![a-z0-9])(?:" + start + ")", Pattern.CASE_INSENSITIVE);
        this.what = what;
    }

    /** Looks for one anywhere in the text. */
    public static Optional<StrayKey> in(CharSequence text) {
        return Stream.of(values()).filter(key -> key.start.matcher(text).find()).findFirst();
    }

    /** Says what it is and what to do, when it was found in a file. */
    String inFile() {
        return switch (this) {
            case NTRU_IDENTITY, NTRU_RECIPIENT -> what + " behind other text; put it on a line of its own";
            case DAMAGED -> what;
            default -> foreign();
        };
    }

    /** The same, when it was given in place of a file's name. */
    public String asArgument() {
        return switch (this) {
            case NTRU_IDENTITY ->
                what + ", which other users can see on a command line; keep it in a file and give"
                        + " that file's name, and clear it from the shell's history";
            case NTRU_RECIPIENT ->
                what + ", not a file's name; only 'encrypt -r' takes the line itself, with no text before it";
            case DAMAGED -> what;
            default -> foreign();
        };
    }

    private String foreign() {
        return what + ", but this tool takes only NTRU keys; use the age program, with age-plugin-ntru for NTRU keys";
    }
}
