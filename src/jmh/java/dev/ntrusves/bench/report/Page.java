package dev.ntrusves.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Markdown page with generated regions, each between {@code <!-- begin NAME -->} and {@code <!-- end NAME -->}. */
public final class Page {
    public record Region(Path page, String name) {}

    private Page() {}

    /** Returns the page's text with the region's content replaced. */
    public static String filled(Region region, String content) throws IOException {
        if (!Files.exists(region.page())) {
            throw new IOException("there is no " + region.page() + "; run the benchmarks in the project's top folder");
        }
        String text = Files.readString(region.page());
        String begin = "<!-- begin " + region.name() + " -->";
        String end = "<!-- end " + region.name() + " -->";
        int from = text.indexOf(begin);
        int to = text.indexOf(end, from);
        if (from < 0 || to < 0) {
            throw new IOException(region.page() + " lacks " + (from < 0 ? begin : end));
        }
        return text.substring(0, from) + begin + "\n\n" + content + "\n\n" + text.substring(to);
    }
}
