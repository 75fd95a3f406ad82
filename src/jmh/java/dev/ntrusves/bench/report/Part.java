package dev.ntrusves.bench.report;

/** A group of measurements that can be run alone. It fills the region of the page that bears its name. */
public record Part(String name, String page, Author author) {
    public interface Author {
        /** Asks the lab for its figures, and returns the region's Markdown. */
        String write(Lab lab) throws Exception;
    }
}
