package dev.ntrusves.internal.keys;

/**
 * The shapes of X.509 and PKCS#8 keys, which docs/formats.md lays down and {@link KeyCodecs} has a codec for. Their
 * identifiers are text, so that installing the provider loads no ASN.1 class.
 *
 * <p>Those under 2.25 are ours: UUIDs, which need no registration (ITU-T X.667). Their 14 content bytes give the key
 * sizes that Buchmann, Döring and Lindner report.
 */
enum KeyForm {
    /** Bouncy Castle's, in which each set has an algorithm identifier of its own, in catalog.txt. */
    KEM(""),
    /** The same, around the raw keys of a composite set. */
    COMPOSITE(""),
    /** The NTRU designers', with the set's identifier as the algorithm's parameter. */
    TERNARY("1.3.6.1.4.1.8342.1.1.1.1"),
    /** Buchmann, Döring and Lindner's, with the set's name before h, or before the positions of F and g. */
    BINARY("2.25.2087278341321585354869754633"),
    /** Ours, with the set's name before the raw key. */
    NAMED("2.25.2443916864773281058675165996");

    final String algorithmOid;

    KeyForm(String algorithmOid) {
        this.algorithmOid = algorithmOid;
    }
}
