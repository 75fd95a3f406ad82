package dev.ntrusves.support;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Looks into the provider's objects, for tests of what they leave in memory. */
public final class Reachable {
    private Reachable() {}

    /** Returns the arrays or other objects of one type that an object holds, except through the classes to skip. */
    public static <A> List<A> arrays(Class<A> type, Object root, Class<?>... skip) {
        List<A> found = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            Object next = waiting.remove();
            if (type.isInstance(next) && seen.add(next)) {
                found.add(type.cast(next));
            } else if (Arrays.stream(skip).noneMatch(c -> c.isInstance(next)) && seen.add(next)) {
                held(next).stream().filter(Objects::nonNull).forEach(waiting::add);
            }
        }
        return found;
    }

    /** Returns a private field that the object's own class declares. */
    public static <V> V field(Object holder, String name, Class<V> type) throws ReflectiveOperationException {
        Field field = holder.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return type.cast(field.get(holder));
    }

    private static List<Object> held(Object holder) {
        if (holder instanceof Object[] elements) {
            return Arrays.asList(elements);
        }
        List<Object> values = new ArrayList<>();
        if (holder instanceof List<?> list) {
            values.addAll(list);
        }
        for (Class<?> c = holder.getClass(); c.getName().startsWith("dev.ntrusves."); c = c.getSuperclass()) {
            for (Field field : c.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    try {
                        values.add(field.get(holder));
                    } catch (IllegalAccessException e) {
                        throw new AssertionError(e);
                    }
                }
            }
        }
        return values;
    }
}
