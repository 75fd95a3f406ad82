package dev.ntrusves.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The Markdown pages, whose generated regions lie between {@code <!-- begin X -->} and {@code <!-- end X -->}. */
final class Pages {
    private final Path folder;
    private final boolean writes;
    private final Map<String, String> texts = new HashMap<>();

    /** The pages are read from the working directory, and written under {@code folder} if at all. */
    Pages(Path folder, boolean writes) {
        this.folder = folder;
        this.writes = writes;
    }

    /** Replaces a region's content, and returns what it was. */
    String fill(String page, String region, String content) throws IOException {
        if (!Files.exists(Path.of(page))) {
            throw new IOException("there is no " + page + "; run this in the project's top folder");
        }
        String text = texts.containsKey(page) && !isInPlace() ? texts.get(page) : Files.readString(Path.of(page));
        String begin = "<!-- begin " + region + " -->";
        String end = "<!-- end " + region + " -->";
        int from = text.indexOf(begin) + begin.length();
        int to = text.indexOf(end, from);
        if (from < begin.length() || to < 0) {
            throw new IOException(page + " lacks " + begin + " or " + end);
        }
        texts.put(page, text.substring(0, from) + "\n" + content.strip() + "\n" + text.substring(to));
        if (writes) {
            Files.writeString(file(page), texts.get(page));
        }
        return text.substring(from, to).strip();
    }

    void draw(String name, Chart chart) throws IOException {
        if (writes) {
            Files.writeString(file(name), chart.svg());
        }
    }

    /** Returns where a file is to be written, with its folder made. */
    Path file(String name) throws IOException {
        Path file = folder.resolve(name).toAbsolutePath();
        Files.createDirectories(file.getParent());
        return file;
    }

    /** A page that is rewritten in place is read afresh each time, so that edits made during a run survive. */
    private boolean isInPlace() {
        return folder.toString().isEmpty();
    }
}
