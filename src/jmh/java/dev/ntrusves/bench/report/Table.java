package dev.ntrusves.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Markdown table. A list among the cells stands for its elements. Columns of figures are aligned to the right. */
public final class Table {
    private static final String FIGURE = "[*−]*([\\d–]|" + Figures.SAME + "|" + Figures.NOISY + ").*";

    private final List<String> header;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(Object... header) {
        this.header = flatten(header);
    }

    public Table row(Object... cells) {
        List<String> row = flatten(cells);
        if (row.size() != header.size()) {
            throw new IllegalArgumentException(row + " does not fit the columns " + header);
        }
        rows.add(row);
        return this;
    }

    @Override
    public String toString() {
        List<String> rule = IntStream.range(0, header.size())
                .mapToObj(column -> holdsFigures(column) ? "--:" : "---")
                .toList();
        return line(header) + line(rule) + rows.stream().map(Table::line).collect(Collectors.joining());
    }

    private boolean holdsFigures(int column) {
        return rows.stream().allMatch(row -> row.get(column).matches(FIGURE));
    }

    private static List<String> flatten(Object[] cells) {
        return Stream.of(cells)
                .flatMap(cell -> cell instanceof List<?> list ? list.stream() : Stream.of(cell))
                .map(Object::toString)
                .toList();
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
