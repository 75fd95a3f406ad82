package dev.ntrusves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.spec.Multiplication;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.support.Ciphertext;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.SeededRandom;
import dev.ntrusves.support.StoredKeys;
import dev.ntrusves.support.Threads;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Keys, and the scratch space behind them, under many threads. */
class ConcurrencyTest {
    private static final int RACES = Integer.getInteger("races", 4);
    private static final int LONGEST_SPIN = 4000;

    private interface Use {
        void check(NtruPrivateKey key) throws GeneralSecurityException;
    }

    @Test
    void eightThreadsShareKeysFromTheirFirstUse() throws Exception {
        share(Executors.newCachedThreadPool(), 8, 60);
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void virtualThreadsShareKeysFromTheirFirstUse() throws Exception {
        share(
                (ExecutorService) Executors.class
                        .getMethod("newVirtualThreadPerTaskExecutor")
                        .invoke(null),
                250,
                2);
    }

    @ParameterizedTest
    @FieldSource("dev.ntrusves.support.EverySet#KINDS")
    void aUseThatRacesWithDestroyIsRightOrSaysSo(String set) throws Exception {
        Random random = new Random(1);
        ExecutorService other = Executors.newSingleThreadExecutor();
        try {
            for (Use use : uses(StoredKeys.privateKey(set))) {
                for (int race = 0; race < RACES; race++) {
                    race(other, StoredKeys.privateKey(set), use, random.nextInt(LONGEST_SPIN));
                }
            }
        } finally {
            other.shutdown();
        }
    }

    private static void share(ExecutorService pool, int threads, int roundsEach) throws Exception {
        List<Threads.Round> rounds = new ArrayList<>();
        for (String set : EverySet.KINDS) {
            NtruPrivateKey unused = StoredKeys.privateKey(set);
            for (Use use : uses(StoredKeys.privateKey(set))) {
                rounds.add(() -> use.check(unused));
            }
            rounds.add(() -> {
                Ciphertext made = Ciphertext.make(Ciphertext.Kind.MESSAGE, unused, new SeededRandom(set));
                assertArrayEquals(made.content(), made.open());
            });
        }
        // Threads that come one after another get the same round, so that they meet in a key's first use.
        AtomicInteger turn = new AtomicInteger();
        Threads.together(
                pool,
                threads,
                roundsEach,
                () -> rounds.get(turn.getAndIncrement() / 4 % rounds.size()).run());
    }

    private static void race(ExecutorService other, NtruPrivateKey key, Use use, int spins) throws Exception {
        Semaphore started = new Semaphore(0);
        Future<Exception> end = other.submit(() -> assertThrows(Exception.class, () -> {
            started.release();
            for (boolean destroyed = false; !destroyed; ) {
                destroyed = key.isDestroyed();
                use.check(key);
            }
        }));
        started.acquire();
        for (int i = 0; i < spins; i++) {
            Thread.onSpinWait();
        }
        key.destroy();
        Exception refusal = end.get();
        boolean documented = refusal instanceof IllegalStateException || refusal instanceof InvalidKeyException;
        if (!documented || !String.valueOf(refusal.getMessage()).contains("destroyed")) {
            throw new AssertionError("not a clear refusal", refusal);
        }
    }

    /** Returns everything that can be done with another object for this key, each with its right answer. */
    private static List<Use> uses(NtruPrivateKey same) throws GeneralSecurityException {
        byte[] encoded = same.getEncoded();
        byte[] raw = same.getRaw();
        List<Use> uses = new ArrayList<>();
        uses.add(key -> assertArrayEquals(encoded, key.getEncoded()));
        uses.add(key -> assertArrayEquals(raw, key.getRaw()));
        for (Ciphertext.Kind kind : Ciphertext.Kind.of(same)) {
            Ciphertext valid = Ciphertext.make(kind, same, new SeededRandom("use"));
            for (Multiplication multiplication : kind.multiplications()) {
                uses.add(key -> assertArrayEquals(
                        valid.content(),
                        new Ciphertext(kind, key, valid.bytes(), valid.content())
                                .open(valid.bytes(), multiplication, new SeededRandom("open"))));
            }
        }
        return uses;
    }
}
