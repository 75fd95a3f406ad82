package dev.ntrusves.bench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** One line per series, through its points in the order given. */
public final class LineChart implements Chart {
    private static final int HEIGHT = 300;
    private static final int LEFT = 84;
    private static final int WIDTH = Canvas.WIDTH - LEFT - 40;

    private record Point(double x, double y) {}

    private final String title;
    private final String xUnit;
    private final Scale xScale;
    private final String yUnit;
    private final Scale yScale;
    private final Map<String, List<Point>> series = new LinkedHashMap<>();

    public LineChart(String title, String xUnit, Scale xScale, String yUnit, Scale yScale) {
        this.title = title;
        this.xUnit = xUnit;
        this.xScale = xScale;
        this.yUnit = yUnit;
        this.yScale = yScale;
    }

    public LineChart point(String seriesName, double x, double y) {
        series.computeIfAbsent(seriesName, unused -> new ArrayList<>()).add(new Point(x, y));
        return this;
    }

    @Override
    public String svg() {
        Canvas canvas = new Canvas(title, series.keySet());
        Scale.Axis across = axis(xScale, Point::x);
        Scale.Axis up = axis(yScale, Point::y);
        double bottom = canvas.top() + 20 + HEIGHT;

        canvas.text(Canvas.MARGIN, canvas.top() + 6, "start", yUnit);
        for (double tick : up.ticks()) {
            double y = bottom - HEIGHT * up.fraction(tick);
            canvas.line(LEFT, y, LEFT + WIDTH, y, Canvas.GRID, 1);
            canvas.text(LEFT - 8, y + 4, "end", Figures.plain(tick));
        }
        for (double tick : across.ticks()) {
            double x = LEFT + WIDTH * across.fraction(tick);
            canvas.line(x, bottom - HEIGHT, x, bottom, Canvas.GRID, 1);
            canvas.text(x, bottom + 16, "middle", Figures.plain(tick));
        }
        canvas.text(LEFT + WIDTH / 2.0, bottom + 36, "middle", xUnit);

        int index = 0;
        for (List<Point> points : series.values()) {
            List<Point> pixels = points.stream()
                    .map(p -> new Point(LEFT + WIDTH * across.fraction(p.x), bottom - HEIGHT * up.fraction(p.y)))
                    .toList();
            trace(canvas, pixels, Canvas.colour(index++));
        }
        return canvas.finish(bottom + 48);
    }

    private Scale.Axis axis(Scale scale, ToDoubleFunction<Point> coordinate) {
        return scale.covering(series.values().stream()
                .flatMap(List::stream)
                .mapToDouble(coordinate)
                .summaryStatistics());
    }

    private static void trace(Canvas canvas, List<Point> pixels, String colour) {
        Point previous = pixels.get(0);
        for (Point pixel : pixels) {
            canvas.line(previous.x, previous.y, pixel.x, pixel.y, colour, 2);
            canvas.box(pixel.x - 3, pixel.y - 3, 6, 6, colour);
            previous = pixel;
        }
    }
}
