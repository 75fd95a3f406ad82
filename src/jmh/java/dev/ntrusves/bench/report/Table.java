package dev.ntrusves.bench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Markdown table. Columns of figures are aligned to the right. */
public final class Table {
    private final List<String> header;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String... header) {
        this(List.of(header));
    }

    public Table(List<String> header) {
        this.header = List.copyOf(header);
    }

    public Table row(String... cells) {
        return row(List.of(cells));
    }

    public Table row(List<String> cells) {
        if (cells.size() != header.size()) {
            throw new IllegalArgumentException(cells + " does not fit the columns " + header);
        }
        rows.add(List.copyOf(cells));
        return this;
    }

    public String markdown() {
        List<String> rule = IntStream.range(0, header.size())
                .mapToObj(column -> holdsFigures(column) ? "--:" : "---")
                .toList();
        return line(header) + line(rule) + rows.stream().map(Table::line).collect(Collectors.joining());
    }

    private boolean holdsFigures(int column) {
        return rows.stream().map(row -> row.get(column)).allMatch(cell -> cell.matches("([*≥≤− ]*[\\d–].*)?"));
    }

    private static String line(List<String> cells) {
        return cells.stream().map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
