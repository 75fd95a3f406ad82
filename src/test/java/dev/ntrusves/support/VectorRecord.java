package dev.ntrusves.support;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One record of a vector file: its {@code name = value} lines, in order. */
public record VectorRecord(Map<String, String> fields) {
    public boolean has(String name) {
        return fields.containsKey(name);
    }

    public String text(String name) {
        return Objects.requireNonNull(fields.get(name), name);
    }

    public byte[] bytes(String name) {
        return HexFormat.of().parseHex(text(name));
    }

    public List<String> namesStartingWith(String prefix) {
        return fields.keySet().stream().filter(name -> name.startsWith(prefix)).toList();
    }
}
