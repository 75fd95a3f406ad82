package dev.ntrusves.internal.sves;

import dev.ntrusves.internal.keys.SetRegistry;
import dev.ntrusves.internal.keys.SvesSet;
import dev.ntrusves.internal.params.BuiltInFiles;
import dev.ntrusves.internal.params.Fields;
import dev.ntrusves.internal.params.SvesParameters;
import dev.ntrusves.internal.sves.format.Dialect;
import dev.ntrusves.support.PlainSves;
import dev.ntrusves.support.VectorFile;
import dev.ntrusves.support.VectorRecord;
import java.lang.reflect.Constructor;
import java.security.InvalidAlgorithmParameterException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in sets, a key of each from another implementation, and variants that reach the rare cases. */
public final class Sets {
    private static final Map<String, VectorRecord> RECORDS = Stream.of("binary", "ternary", "bc-legacy", "sf")
            .flatMap(family -> VectorFile.resource("/known-answers/sves-" + family + ".txt").stream())
            .collect(Collectors.toMap(record -> record.text("set"), record -> record));

    private Sets() {}

    static Stream<String> all() {
        return SetRegistry.builtIn().svesSets().stream().map(SvesSet::name).filter(RECORDS::containsKey);
    }

    /** A simple set and a product-form one of each dialect. */
    static Stream<String> eachKind() {
        return Stream.of(
                "ees251ep6",
                "ees347ep3",
                "ees449ep1",
                "ees401ep2",
                "bc-APR2011_439",
                "bc-APR2011_439_FAST",
                "sf-APR2011_439",
                "sf-EES1087EP2_FAST");
    }

    public static SvesParameters named(String name) {
        try {
            return Dialect.read(BuiltInFiles.fields(name)).set;
        } catch (InvalidAlgorithmParameterException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns the dialect of the built-in set of this name, with these numbers, which a file might not be allowed. */
    public static Dialect dialect(SvesParameters set) {
        try {
            Fields file = BuiltInFiles.fields(set.name());
            Dialect builtIn = Dialect.read(file);
            if (builtIn.set.equals(set)) {
                return builtIn;
            }
            Constructor<?> constructor = builtIn.getClass().getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return (Dialect)
                    (new PlainSves(set).isBc()
                            ? constructor.newInstance(
                                    set, builtIn.hasPlainF(), file.number("minCallsR", 1, builtIn.set.n()))
                            : constructor.newInstance(set));
        } catch (InvalidAlgorithmParameterException | ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static byte[] rawPrivateKey(SvesParameters set) {
        return RECORDS.get(set.name()).bytes("privateBlob");
    }

    static SvesParameters withDm0(SvesParameters s, int dm0) {
        return variant(s, s.n(), s.dF(), s.gPlus(), s.gMinus(), dm0);
    }

    public static SvesParameters variant(SvesParameters s, int n, List<Integer> dF, int gPlus, int gMinus, int dm0) {
        return new SvesParameters(
                s.name(),
                s.p(),
                s.id(),
                n,
                s.q(),
                dF,
                dF,
                gPlus,
                gMinus,
                dm0,
                s.bLen(),
                s.hTruncLen(),
                s.maxMsgLen(),
                s.hash(),
                s.c());
    }
}
