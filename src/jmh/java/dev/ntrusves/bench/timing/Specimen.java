package dev.ntrusves.bench.timing;

import dev.ntrusves.internal.poly.Convolution;
import dev.ntrusves.internal.poly.fft.Fft;
import dev.ntrusves.internal.sves.SvesKeys;
import dev.ntrusves.support.Reachable;
import java.lang.reflect.Array;
import java.util.List;
import java.util.stream.Stream;

/**
 * An input with the arrays that it holds. Two keys differ in time merely by where their arrays lie in the cache, so a
 * key is measured by copying its contents into another one that serves every class.
 */
final class Specimen<T> {
    private final T input;
    private final List<?> arrays;

    Specimen(T input) {
        this.input = input;
        arrays = Stream.of(byte[].class, int[].class, double[].class)
                .flatMap(type -> Reachable.arrays(type, input, SvesKeys.class, Convolution.class, Fft.class).stream())
                .toList();
    }

    T input() {
        return input;
    }

    void become(Specimen<T> other) {
        for (int i = 0; i < arrays.size(); i++) {
            System.arraycopy(other.arrays.get(i), 0, arrays.get(i), 0, Array.getLength(arrays.get(i)));
        }
    }
}
