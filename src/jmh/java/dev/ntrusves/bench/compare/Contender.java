package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import java.util.function.Function;
import java.util.function.Supplier;

/** One side of a race: a library, a set and a way of calling it. It is measured when a time is first asked for. */
record Contender(String label, Function<Operation, Score> times) {
    Score time(Operation operation) {
        return times.apply(operation);
    }

    /** Returns this contender with a key that is decoded for each message. */
    Contender usedOnce() {
        return new Contender(label + ", key used once", operation -> switch (operation) {
            case ENCRYPT -> time(Operation.ENCRYPT_ONCE);
            case DECRYPT -> time(Operation.DECRYPT_ONCE);
            default -> time(operation);
        });
    }

    /** Returns this contender with a second way to do one operation. The faster counts. */
    Contender orFaster(Operation operation, Supplier<Score> other) {
        return new Contender(label, each -> each == operation ? time(each).orFaster(other.get()) : time(each));
    }
}
