package dev.ntrusves.bench.harness;

/** A table needs a figure that no earlier run has stored. */
public final class MissingResultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MissingResultException(String key) {
        super("no result is stored for \"" + key + "\"; run the part that measures it first");
    }
}
