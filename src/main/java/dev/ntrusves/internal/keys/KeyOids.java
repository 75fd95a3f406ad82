package dev.ntrusves.internal.keys;

/** The algorithm identifiers that several sets share. They are text so that registering them loads no ASN.1 class. */
final class KeyOids {
    /** The designers' ntruEncrypt. */
    static final String DESIGNERS = "1.3.6.1.4.1.8342.1.1.1.1";

    // Ours are UUIDs, which need no registration (ITU-T X.667). Their 14 content bytes give the key sizes that
    // Buchmann, Döring and Lindner report.
    static final String PAPER = "2.25.2087278341321585354869754633";
    static final String NAMED = "2.25.2443916864773281058675165996";

    private KeyOids() {}
}
