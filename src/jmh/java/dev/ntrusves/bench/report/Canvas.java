package dev.ntrusves.bench.report;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** An SVG picture in the making, with the title and legend that every chart has. It is white on any page. */
final class Canvas {
    static final int WIDTH = 820;
    static final int MARGIN = 16;
    static final String GRID = "#dddddd";

    /** Okabe and Ito's palette, which colour-blind readers can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777", "#000000");

    private final StringBuilder body = new StringBuilder();
    private final String title;
    private double top = 52;

    Canvas(String title, Collection<String> series) {
        this.title = escape(title);
        add("<text x='%d' y='26' font-size='15' font-weight='bold'>%s</text>", MARGIN, this.title);
        double x = MARGIN;
        int index = 0;
        for (String name : series) {
            if (x + 16 + widthOf(name) > WIDTH - MARGIN) {
                x = MARGIN;
                top += 18;
            }
            box(x, top - 10, 11, 11, colour(index++));
            text(x + 16, top, "start", name);
            x += 32 + widthOf(name);
        }
        top += 18;
    }

    static String colour(int series) {
        return COLOURS.get(series % COLOURS.size());
    }

    /** An estimate, since the reader's browser picks the font. */
    static double widthOf(String text) {
        return 7.0 * text.length();
    }

    /** Where the room below the legend starts. */
    double top() {
        return top;
    }

    void text(double x, double y, String anchor, String text) {
        add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, escape(text));
    }

    void box(double x, double y, double width, double height, String colour) {
        add("<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='%s'/>", x, y, width, height, colour);
    }

    void line(double x1, double y1, double x2, double y2, String colour, double width) {
        add("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='%.1f'/>", x1, y1, x2, y2, colour, width);
    }

    String finish(double height) {
        return String.format(Locale.ROOT, """
                <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$.0f' viewBox='0 0 %1$d %2$.0f' \
                role='img' font-family='Helvetica, Arial, sans-serif' font-size='12' fill='#222222'>
                <title>%3$s</title>
                <rect width='100%%' height='100%%' fill='#ffffff'/>
                %4$s</svg>
                """, WIDTH, height, title, body);
    }

    private void add(String format, Object... values) {
        body.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
