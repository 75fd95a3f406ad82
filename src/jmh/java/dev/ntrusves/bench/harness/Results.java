package dev.ntrusves.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The raw samples of one part. A key has one series of them for each JVM that measured it. In a file, the conditions
 * are on the first line, and each later line has a key and a series.
 */
final class Results {
    private final Map<String, List<List<Double>>> samples = new LinkedHashMap<>();
    private String conditions = "";

    /** A part that has not been run has no samples. */
    static Results read(Path file) throws IOException {
        if (!Files.exists(file)) {
            return new Results();
        }
        List<String> lines = Files.readAllLines(file);
        Results results = new Results();
        results.conditions = lines.get(0);
        for (String line : lines.subList(1, lines.size())) {
            String[] fields = line.split("\t");
            results.add(
                    fields[0], Stream.of(fields).skip(1).map(Double::valueOf).toList());
        }
        return results;
    }

    void write(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(conditions));
        samples.forEach((key, all) -> {
            for (List<Double> series : all) {
                lines.add(series.stream().map(String::valueOf).collect(Collectors.joining("\t", key + "\t", "")));
            }
        });
        Files.createDirectories(file.getParent());
        Files.write(file, lines);
    }

    void add(String key, List<Double> series) {
        samples.computeIfAbsent(key, unused -> new ArrayList<>()).add(series);
    }

    boolean has(String key) {
        return samples.containsKey(key);
    }

    /** The median of the key's best series. */
    double figure(String key) {
        if (!has(key)) {
            throw new MissingResultException(key);
        }
        return median(best(key));
    }

    /** The median of the first third of that series over that of the last third: above 1 if they kept falling. */
    double drift(String key) {
        List<Double> values = best(key);
        int third = (values.size() + 2) / 3;
        return median(values.subList(0, third)) / median(values.subList(values.size() - third, values.size()));
    }

    private List<Double> best(String key) {
        return Collections.min(samples.get(key), Comparator.comparingDouble(Results::median));
    }

    private static double median(List<Double> values) {
        return StatUtils.percentile(values.stream().mapToDouble(value -> value).toArray(), 50);
    }

    /** The hardware, JDKs and flags, as a sentence. */
    String conditions() {
        return conditions;
    }

    void describe(String sentence) {
        conditions = sentence;
    }
}
