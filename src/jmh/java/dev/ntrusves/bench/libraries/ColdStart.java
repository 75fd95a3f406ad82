package dev.ntrusves.bench.libraries;

/** Prints the milliseconds that a new JVM takes from before {@code addProvider} to the end of a first round trip. */
public final class ColdStart {
    private ColdStart() {}

    /** The arguments are a contestant and a set. */
    public static void main(String[] args) throws Exception {
        Contestant contestant = Contestant.valueOf(args[0]);
        long start = System.nanoTime();
        roundTrip(contestant.open(args[1]));
        long end = System.nanoTime();
        System.out.println((end - start) / 1e6);
    }

    private static <E, D> void roundTrip(Library<E, D> library) throws Exception {
        Library.Pair<E, D> pair = library.generate();
        library.roundTrip(pair.publicKey(), pair.privateKey(), new byte[Fixture.MESSAGE_BYTES]);
    }
}
