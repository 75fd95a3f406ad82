package dev.ntrusves;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Drives the two Ciphers that encrypt through random sequences of calls, each of which {@link CipherModel} judges. */
class CipherModelTest {
    sealed interface Call {}

    record Init(boolean encrypting, String set) implements Call {}

    record InitWithTheWrongHalf() implements Call {}

    record Aad(int length, boolean inBuffer) implements Call {}

    record Update(int length, Passing passing) implements Call {}

    /** When decrypting, the rest of the ciphertext is passed, after the fault has been done to it. */
    record DoFinal(int length, Fault fault, Passing passing) implements Call {}

    enum Fault {
        NONE,
        FLIPPED,
        SHORTER,
        LONGER
    }

    @Property(seed = "1", tries = 300)
    void theBlockCipherFollowsTheModel(@ForAll("blockCalls") List<Call> calls) throws Exception {
        new CipherModel("NTRUSVES").run(calls);
    }

    @Property(seed = "2", tries = 500)
    void theLongMessageCipherFollowsTheModel(@ForAll("longMessageCalls") List<Call> calls) throws Exception {
        new CipherModel("NTRUwithAES-GCM").run(calls);
    }

    @Provide
    Arbitrary<List<Call>> blockCalls() {
        return calls(List.of("ees251ep6", "ees401ep2", "bc-APR2011_439"), 12);
    }

    @Provide
    Arbitrary<List<Call>> longMessageCalls() {
        return calls(List.of("ees251ep6", "ntruhps2048509", "ntruhrss701-2017"), 50);
    }

    private static Arbitrary<List<Call>> calls(List<String> sets, int usualLength) {
        Arbitrary<Boolean> either = Arbitraries.of(true, false);
        Arbitrary<Integer> length =
                Arbitraries.frequencyOf(Tuple.of(3, between(0, usualLength)), Tuple.of(1, between(0, 2000)));
        Arbitrary<Passing> passing = Combinators.combine(
                        Arbitraries.of(Passing.Memory.class),
                        Arbitraries.oneOf(between(-40, 40), between(-1500, 1500)),
                        Arbitraries.oneOf(Arbitraries.just(0), between(1, 40), between(1, 2000)))
                .as(Passing::new);
        Arbitrary<Fault> fault = Arbitraries.oneOf(Arbitraries.just(Fault.NONE), Arbitraries.of(Fault.class));
        Arbitrary<Call> init = Combinators.combine(either, Arbitraries.of(sets)).as(Init::new);
        Arbitrary<Call> any = Arbitraries.frequencyOf(
                Tuple.of(6, init),
                Tuple.of(1, Arbitraries.<Call>just(new InitWithTheWrongHalf())),
                Tuple.of(6, Combinators.combine(length, either).<Call>as(Aad::new)),
                Tuple.of(20, Combinators.combine(length, passing).<Call>as(Update::new)),
                Tuple.of(10, Combinators.combine(length, fault, passing).<Call>as(DoFinal::new)));
        return Combinators.combine(init, any.list().ofMinSize(10).ofMaxSize(30))
                .as((first, rest) ->
                        Stream.concat(Stream.of(first), rest.stream()).toList());
    }

    private static Arbitrary<Integer> between(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }
}
