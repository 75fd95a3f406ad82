package dev.ntrusves.internal.params;

/** The numbers of one parameter set over Z_q[x]/(x^n - 1). Whatever follows from them is computed, never typed in. */
public sealed interface Parameters permits SvesParameters, KemParameters {
    /** Returns the name that users choose the set by. */
    String name();

    /** Returns the number of coefficients, a prime. */
    int n();

    /** Returns the large modulus. */
    int q();

    /** Returns the length of a raw public key. */
    int publicKeyBytes();

    /** Returns the length of a raw private key, in its one written form. */
    int privateKeyBytes();

    /** Returns the length of a ciphertext or an encapsulation. */
    int ciphertextBytes();
}
