package dev.ntrusves.bench.libraries;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The SVES sets that both older Java libraries have, each with the sets of ours that it is compared with. */
public enum PeerSet {
    // The peers lack our smallest and our default ternary set. Their fastest set of about that size stands in.
    APR2011_439_FAST("ees439ep1", "ees401ep1"),
    APR2011_743_FAST("ees743ep1", "ees677ep1"),
    EES1087EP2("ees1087ep2"),
    EES1499EP1("ees1499ep1");

    private final List<String> ours;

    PeerSet(String... ours) {
        this.ours = List.of(ours);
    }

    /** Our set with the same N, q and weights. */
    public String twin() {
        return ours.get(0);
    }

    /** Empty for a binary set, which no other Java library has. */
    public static Optional<PeerSet> beside(String set) {
        return Stream.of(values()).filter(peer -> peer.ours.contains(set)).findAny();
    }
}
