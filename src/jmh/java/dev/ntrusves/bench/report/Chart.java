package dev.ntrusves.bench.report;

import java.awt.Color;
import java.awt.Rectangle;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryLabelPositions;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.svg.SVGGraphics2D;

/** A bar chart, which JFreeChart draws as SVG. */
public final class Chart {
    private static final Rectangle SIZE = new Rectangle(900, 440);
    private static final int MOST_LEVEL_LABELS = 6;

    private final DefaultCategoryDataset bars = new DefaultCategoryDataset();
    private final String title;
    private final String xTitle;
    private final String yTitle;
    private boolean logarithmic;

    public Chart(String title, String xTitle, String yTitle) {
        this.title = title;
        this.xTitle = xTitle;
        this.yTitle = yTitle;
    }

    /** Makes the bars rise from 1, on a logarithmic axis. */
    public Chart logarithmic() {
        logarithmic = true;
        return this;
    }

    public void add(String series, Object group, double value) {
        bars.addValue(value, series, group.toString());
    }

    String svg() {
        JFreeChart chart = ChartFactory.createBarChart(title, xTitle, yTitle, bars);
        CategoryPlot plot = chart.getCategoryPlot();
        plot.setBackgroundPaint(Color.WHITE);
        plot.setRangeGridlinePaint(Color.GRAY);
        BarRenderer renderer = new BarRenderer();
        renderer.setBarPainter(new StandardBarPainter());
        renderer.setShadowVisible(false);
        renderer.setItemMargin(0);
        plot.setRenderer(renderer);
        if (logarithmic) {
            LogAxis axis = new LogAxis(yTitle + " (logarithmic)");
            axis.setNumberFormatOverride(new DecimalFormat("#,##0.#", DecimalFormatSymbols.getInstance(Locale.ROOT)));
            axis.setTickUnit(new NumberTickUnit(1));
            renderer.setBase(1);
            plot.setRangeAxis(axis);
        }
        if (bars.getColumnCount() > MOST_LEVEL_LABELS) {
            plot.getDomainAxis().setCategoryLabelPositions(CategoryLabelPositions.UP_45);
        }
        SVGGraphics2D canvas = new SVGGraphics2D(SIZE.width, SIZE.height);
        canvas.setDefsKeyPrefix("chart");
        // The theme's own font is one that few readers have.
        canvas.setFontFunction(family -> "sans-serif");
        chart.draw(canvas, SIZE);
        return canvas.getSVGElement() + "\n";
    }
}
