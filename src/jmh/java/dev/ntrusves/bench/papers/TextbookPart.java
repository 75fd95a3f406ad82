package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Papers.beside;
import static dev.ntrusves.bench.papers.Papers.percent;
import static dev.ntrusves.bench.papers.Papers.saving;
import static dev.ntrusves.bench.papers.Papers.times;
import static dev.ntrusves.bench.report.Figures.number;
import static dev.ntrusves.bench.report.Figures.whole;

import dev.ntrusves.bench.harness.Fork;
import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.harness.Timings;
import dev.ntrusves.bench.report.Table;
import java.io.IOException;
import java.util.List;

/** Bailey et al., Table 2: the textbook scheme with plain and with packed-word convolution, and its failure rate. */
final class TextbookPart implements Part {
    private static final int MESSAGES = 500_000;

    /** Milliseconds on a Palm Vx, in C and with the packed convolution in assembly. */
    private record Published(String operation, double plain, double packed) {}

    private static final List<Published> PUBLISHED = List.of(
            new Published(TextbookCalls.GENERATE, 1130, 630),
            new Published(TextbookCalls.ENCRYPT, 47, 33),
            new Published(TextbookCalls.DECRYPT, 89, 60));

    @Override
    public String name() {
        return "bailey-textbook";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Timings plain = time(lab, ByteConvolution.PLAIN);
        Timings packed = time(lab, ByteConvolution.PACKED);
        Table table = new Table("operation", "plain", "packed", "packing saves");
        double bytewise = plain.micros(TextbookCalls.CONVOLUTION);
        double wordwise = packed.micros(TextbookCalls.CONVOLUTION);
        table.row(TextbookCalls.CONVOLUTION, number(bytewise), number(wordwise), percent(saving(bytewise, wordwise)));
        Series saved = new Series();
        for (Published paper : PUBLISHED) {
            double saving = saving(plain.micros(paper.operation), packed.micros(paper.operation));
            if (!paper.operation.equals(TextbookCalls.GENERATE)) {
                saved.add(saving);
            }
            table.row(
                    paper.operation,
                    times(plain.micros(paper.operation), paper.plain),
                    times(packed.micros(paper.operation), paper.packed),
                    beside(percent(saving), percent(saving(paper.plain, paper.packed))));
        }
        double failures = lab.figure("textbook scheme: failures", () -> (double) TextbookTrial.failures(MESSAGES));
        String verdict = """
                - Packed words save about 30%% of an encryption or decryption. %s: they save %s.
                - Decryption fails with "a very low probability". %s, where that now means never seen: \
                %s of %s messages were lost.
                """.formatted(
                        saved.verdict(saving -> saving >= 30),
                        saved.percents(),
                        Series.verdict(failures == 0),
                        whole(failures),
                        whole(MESSAGES));
        Papers.publish(lab, this, verdict, table);
    }

    private static Timings time(Lab lab, ByteConvolution convolution) throws IOException {
        return lab.time(Fork.of(TextbookCalls.class, convolution.name())
                .timing(
                        TextbookCalls.CONVOLUTION,
                        TextbookCalls.GENERATE,
                        TextbookCalls.ENCRYPT,
                        TextbookCalls.DECRYPT));
    }
}
