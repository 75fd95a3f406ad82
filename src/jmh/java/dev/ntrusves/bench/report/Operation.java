package dev.ntrusves.bench.report;

import java.util.List;

/** What the benchmarks of all schemes have, under the names of a cipher's methods and of a KEM's. */
public enum Operation {
    GENERATE("generateKeyPair", "generateKeyPair"),
    ENCRYPT("encrypt", "encapsulate"),
    DECRYPT("decrypt", "decapsulate"),
    ROUND_TRIP("roundTrip", "roundTrip"),
    ENCRYPT_ONCE("encryptOnce", "encapsulateOnce"),
    DECRYPT_ONCE("decryptOnce", "decapsulateOnce");

    /** The columns of most tables. */
    public static final List<Operation> CORE = List.of(GENERATE, ENCRYPT, DECRYPT);

    private final String ofCipher;
    private final String ofKem;

    Operation(String ofCipher, String ofKem) {
        this.ofCipher = ofCipher;
        this.ofKem = ofKem;
    }

    public String label() {
        return this == GENERATE ? "key pair" : ofCipher;
    }

    String method(Job job) {
        return job.has(ofKem) ? ofKem : ofCipher;
    }
}
