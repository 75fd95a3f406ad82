package dev.ntrusves.spec;

import java.io.IOException;
import java.io.Serial;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Thrown when none of the given private keys can decrypt an encrypted stream. Either it was encrypted to other keys, or
 * the part of its header that was meant for one of these keys is damaged; the two cannot be told apart.
 *
 * <p>The lists of recipients come from the header and are not authenticated, so anyone could have changed them.
 */
public final class NoMatchingKeyException extends IOException {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final int MAX_NAMES_SHOWN = 8;
    private static final int MAX_NAME_LENGTH = 64;

    /** The set of each NTRU recipient. */
    private final String[] sets;

    /** The type of each other recipient. */
    private final String[] otherTypes;

    /**
     * Makes an exception that lists the recipients in the stream's header.
     *
     * @param sets the name of each NTRU recipient's parameter set
     * @param otherTypes the stanza type of each other recipient
     */
    public NoMatchingKeyException(List<String> sets, List<String> otherTypes) {
        super(
                sets.isEmpty()
                        ? "The file has no NTRU recipient, only " + names(otherTypes) + "; open it with the age program"
                        : "The file was encrypted to other keys, or its header is damaged; its NTRU recipients use "
                                + names(sets));
        this.sets = sets.toArray(new String[0]);
        this.otherTypes = otherTypes.toArray(new String[0]);
    }

    /**
     * Returns the parameter sets of the NTRU recipients.
     *
     * @return one name for each recipient, in the header's order
     */
    public List<String> sets() {
        return List.of(sets);
    }

    /**
     * Returns the types of the recipients that are not NTRU keys, which the {@code age} program may have added.
     *
     * @return one stanza type for each, such as {@code mlkem768x25519}
     */
    public List<String> otherTypes() {
        return List.of(otherTypes);
    }

    private static String names(List<String> names) {
        return names.stream()
                .distinct()
                .limit(MAX_NAMES_SHOWN)
                .map(name -> name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)))
                .collect(Collectors.joining(", "));
    }
}
