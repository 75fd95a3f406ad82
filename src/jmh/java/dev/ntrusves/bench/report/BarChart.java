package dev.ntrusves.bench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Horizontal bars in groups, one colour per series, each bar labelled with its value. */
public final class BarChart implements Chart {
    private static final int BAR = 14;
    private static final int GAP = 12;

    private final String title;
    private final String unit;
    private final Scale scale;
    private final List<String> series = new ArrayList<>();
    private final Map<String, Map<String, Double>> groups = new LinkedHashMap<>();

    public BarChart(String title, String unit, Scale scale) {
        this.title = title;
        this.unit = unit;
        this.scale = scale;
    }

    /** Groups and series appear in the order in which they are first named. */
    public BarChart bar(String group, String seriesName, double value) {
        if (!series.contains(seriesName)) {
            series.add(seriesName);
        }
        groups.computeIfAbsent(group, unused -> new LinkedHashMap<>()).put(seriesName, value);
        return this;
    }

    @Override
    public String svg() {
        Canvas canvas = new Canvas(title, series);
        var values = groups.values().stream()
                .flatMap(bars -> bars.values().stream())
                .mapToDouble(value -> value)
                .summaryStatistics();
        long count = values.getCount();
        if (scale == Scale.LOGARITHMIC && values.getMin() > 10) {
            values.accept(10); // so that bars start at 1, where a ratio has no length
        }
        Scale.Axis axis = scale.covering(values);
        double labels =
                groups.keySet().stream().mapToDouble(Canvas::widthOf).max().orElseThrow();
        double left = Canvas.MARGIN + labels + 8;
        double width = Canvas.WIDTH - 64 - left;
        double bottom = canvas.top() + count * BAR + groups.size() * GAP;

        for (double tick : axis.ticks()) {
            double x = left + width * axis.fraction(tick);
            canvas.line(x, canvas.top(), x, bottom, Canvas.GRID, 1);
            canvas.text(x, bottom + 16, "middle", Figures.plain(tick));
        }
        canvas.text(left + width / 2, bottom + 36, "middle", unit);

        double y = canvas.top() + GAP / 2.0;
        for (var group : groups.entrySet()) {
            canvas.text(left - 8, y + group.getValue().size() * BAR / 2.0 + 3, "end", group.getKey());
            for (var bar : group.getValue().entrySet()) {
                double length = width * axis.fraction(bar.getValue());
                canvas.box(left, y, length, BAR - 2, Canvas.colour(series.indexOf(bar.getKey())));
                canvas.text(left + length + 4, y + BAR - 4, "start", Figures.number(bar.getValue()));
                y += BAR;
            }
            y += GAP;
        }
        return canvas.finish(bottom + 48);
    }
}
