package dev.ntrusves.bench.harness;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The line under every table. Its clauses give the hardware, the JDKs, the flags and the kind of run. */
final class Conditions {
    private static final String BETWEEN = "; ";

    private Conditions() {}

    static String of(Machine machine, Collection<Jvm> jvms, Effort effort) throws IOException {
        Set<String> jdks = new TreeSet<>();
        Set<String> flags = new LinkedHashSet<>();
        for (Jvm jvm : jvms) {
            jdks.add("JDK " + machine.jdkName(jvm.release()));
            // A flag that only says where a library is does not tune the JVM.
            jvm.flags().stream().filter(flag -> !flag.endsWith(".jar")).forEach(flag -> flags.add("`" + flag + "`"));
        }
        return String.join(
                BETWEEN,
                machine.hardware(),
                jdks.isEmpty() ? "JDK " + Runtime.version() : String.join(" and ", jdks),
                "no JVM flags" + (flags.isEmpty() ? "" : " but, where stated, " + String.join(", ", flags)),
                effort.label() + ", " + LocalDate.now() + ".");
    }

    /** One line for figures from several runs, which says nothing twice. */
    static String merged(String first, String second) {
        String[] left = first.split(BETWEEN);
        String[] right = second.split(BETWEEN);
        List<String> clauses = new ArrayList<>();
        for (int i = 0; i < left.length; i++) {
            if (left[i].contains(right[i])) {
                clauses.add(left[i]);
            } else {
                clauses.add(right[i].contains(left[i]) ? right[i] : left[i] + " / " + right[i]);
            }
        }
        return String.join(BETWEEN, clauses);
    }
}
