package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Score;
import java.util.List;

/** A row of a paper's table: what it timed, and the milliseconds for a key pair, an encryption and a decryption. */
record Published<T>(T subject, double generate, double encrypt, double decrypt) {
    /** Returns three cells, each with our time and then the paper's. */
    List<String> beside(List<Score> ours) {
        return List.of(millis(ours.get(0), generate), millis(ours.get(1), encrypt), millis(ours.get(2), decrypt));
    }

    /** Returns a cell of two times in microseconds. */
    static String millis(Score ours, double published) {
        return cell(ours, Figures.whole(1000 * published));
    }

    static String percents(double ours, double published) {
        return cell(Figures.percent(ours), Figures.percent(published));
    }

    static String bytes(int ours, int published) {
        return cell(Figures.whole(ours), Figures.whole(published));
    }

    /** Returns a cell with our figure and, in brackets, the paper's. */
    static String cell(Object ours, String published) {
        return ours + " (" + published + ")";
    }

    static double saving(double baseline, double time) {
        return 100 * (1 - time / baseline);
    }

    /** Returns the time of an encryption and a decryption, of the three that {@link Jobs#timeCore} gives. */
    static Score roundTrip(List<Score> times) {
        return times.get(1).plus(times.get(2));
    }
}
