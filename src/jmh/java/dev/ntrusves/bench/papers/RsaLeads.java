package dev.ntrusves.bench.papers;

import dev.ntrusves.bench.report.Figures;
import dev.ntrusves.bench.report.Operation;
import dev.ntrusves.bench.report.Score;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** RSA's time divided by NTRU's, operation by operation: two papers claim that it is always above one. */
final class RsaLeads {
    private final Map<Operation, Claim> claims = new EnumMap<>(Operation.class);

    /** Adds the leads of a key pair, an encryption and a decryption, and returns them as cells. */
    List<String> add(List<Score> ntru, List<Score> rsa) {
        return IntStream.range(0, ntru.size())
                .mapToObj(i -> add(Operation.CORE.get(i), ntru.get(i), rsa.get(i)))
                .toList();
    }

    String add(Operation operation, Score ntru, Score rsa) {
        if (!Double.isNaN(rsa.mean())) {
            claims.computeIfAbsent(operation, RsaLeads::claim).add(ntru.leadOver(rsa));
        }
        // RSA searches for its primes at random, so the margin of that time can exceed the time itself.
        return operation == Operation.GENERATE ? Figures.lead(ntru.leadOver(rsa)) : ntru.against(rsa);
    }

    private static Claim claim(Operation operation) {
        String verb = operation == Operation.GENERATE ? "generates keys" : operation.label() + "s";
        return new Claim("NTRU " + verb + " faster than RSA", lead -> lead > 1, "it is %s as fast", Figures::ratio);
    }

    @Override
    public String toString() {
        return claims.values().stream().map(Claim::toString).collect(Collectors.joining());
    }
}
