package dev.ntrusves.bench.libraries;

import dev.ntrusves.bench.harness.Operation;
import dev.ntrusves.bench.harness.Workload;
import java.util.EnumMap;
import java.util.Map;

/** Any task of any contestant on one parameter set. All of them go through the same few lines of {@link Fixture}. */
public final class Contest implements Workload {
    private final String set;
    private final int keys;
    private final Map<Contestant, Fixture<?, ?>> fixtures = new EnumMap<>(Contestant.class);

    public Contest(String set, String keys) {
        this.set = set;
        this.keys = Integer.parseInt(keys);
    }

    public static String operationName(Contestant contestant, Task task) {
        return contestant + "." + task;
    }

    @Override
    public synchronized Operation<?> operation(String name) throws Exception {
        String[] words = name.split("\\.");
        Contestant contestant = Contestant.valueOf(words[0]);
        if (!fixtures.containsKey(contestant)) {
            fixtures.put(contestant, new Fixture<>(contestant.open(set), keys));
        }
        return fixtures.get(contestant).operation(Task.valueOf(words[1]));
    }
}
