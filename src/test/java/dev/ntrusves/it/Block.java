package dev.ntrusves.it;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fenced block of a Markdown page.
 *
 * @param options the words after the language, each {@code name} or {@code name=value}
 */
record Block(int line, String language, Map<String, String> options, String text) {
    private static final Pattern FENCE = Pattern.compile("^( *)```(.*)\n((?s:.*?))^\\1```$", Pattern.MULTILINE);

    static List<Block> of(String page) {
        List<Block> blocks = new ArrayList<>();
        for (Matcher fence = FENCE.matcher(page); fence.find(); ) {
            String[] words = fence.group(2).strip().split(" +");
            Map<String, String> options = new HashMap<>();
            for (int i = 1; i < words.length; i++) {
                String[] option = words[i].split("=", 2);
                options.put(option[0], option[option.length - 1]);
            }
            int line = (int) page.substring(0, fence.start()).lines().count() + 1;
            blocks.add(new Block(
                    line,
                    words[0],
                    options,
                    fence.group(3).indent(-fence.group(1).length())));
        }
        return blocks;
    }

    boolean has(String option) {
        return options.containsKey(option);
    }
}
