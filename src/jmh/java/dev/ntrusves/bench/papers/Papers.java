package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Jvm;
import dev.ntrusves.bench.report.Part;
import dev.ntrusves.bench.report.Report;
import java.util.List;

/** The command that writes docs/papers.md. Each of the five papers has a class beside this one. */
public final class Papers {
    private static final String PAGE = "docs/papers.md";

    private Papers() {}

    public static void main(String[] args) throws Exception {
        List<Part> parts = List.of(
                new Part("buchmann-1", PAGE, Buchmann::multipliers),
                new Part("buchmann-cipher", PAGE, Buchmann::roundTrips),
                new Part("buchmann-2", PAGE, Buchmann::operations),
                new Part("buchmann-3", PAGE, Buchmann::rsa),
                new Part("lee-1", PAGE, Lee::counts),
                new Part("lee-2", PAGE, Lee::times),
                new Part("bailey-textbook", PAGE, Bailey::textbook),
                new Part("bailey-devices", PAGE, Bailey::devices),
                new Part("iot-forms", PAGE, Nandanavanam::forms),
                new Part("iot-hashes", PAGE, Nandanavanam::hashes),
                new Part("iot-strength", PAGE, Nandanavanam::strength),
                new Part("iot-messages", PAGE, Nandanavanam::messages),
                new Part("huelsing", PAGE, Huelsing::steps));
        new Report(Papers.class, List.of(Jvm.JDK_25), parts).main(args);
    }
}
