package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.params.Catalog;
import dev.ntrusves.internal.params.CatalogEntry;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in sets, a key of each from another implementation, and variants that reach the rare cases. */
final class Sets {
    private static final Map<String, VectorRecord> RECORDS = Stream.of("binary", "ternary", "bc-legacy")
            .flatMap(family -> VectorFile.resource("/known-answers/sves-" + family + ".txt").stream())
            .collect(Collectors.toMap(record -> record.text("set"), record -> record));

    private Sets() {}

    static Stream<String> all() {
        return Catalog.builtIn().entries().stream().map(CatalogEntry::name).filter(RECORDS::containsKey);
    }

    /** A simple set and a product-form one of each dialect. */
    static Stream<String> eachKind() {
        return Stream.of("ees251ep6", "ees347ep3", "ees449ep1", "ees401ep2", "bc-APR2011_439", "bc-APR2011_439_FAST");
    }

    static SvesParameters named(String name) {
        return (SvesParameters) Catalog.builtIn().parameters(name);
    }

    static byte[] rawPrivateKey(SvesParameters set) {
        return RECORDS.get(set.name()).bytes("privateBlob");
    }

    static SvesParameters withDm0(SvesParameters s, int dm0) {
        return variant(s, s.n(), s.dF(), s.gPlus(), s.gMinus(), dm0);
    }

    static SvesParameters variant(SvesParameters s, int n, List<Integer> dF, int gPlus, int gMinus, int dm0) {
        return new SvesParameters(
                s.name(),
                s.dialect(),
                s.id(),
                n,
                s.q(),
                dF,
                dF,
                s.plainF(),
                gPlus,
                gMinus,
                dm0,
                s.bLen(),
                s.hTruncLen(),
                s.maxMsgLen(),
                s.hash(),
                s.c(),
                s.minCallsR());
    }
}
