package dev.ntrusves.internal.keys;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;

/** Object identifiers as text and as ASN.1. Converting one is slow, so ours are remembered. */
final class Oids {
    private static final Map<String, ASN1ObjectIdentifier> BY_TEXT = new ConcurrentHashMap<>();
    private static final Map<ASN1ObjectIdentifier, String> TEXTS = new ConcurrentHashMap<>();

    private Oids() {}

    /** Returns one of our own identifiers. */
    static ASN1ObjectIdentifier of(String text) {
        ASN1ObjectIdentifier oid = BY_TEXT.get(text);
        if (oid == null) {
            oid = new ASN1ObjectIdentifier(text);
            TEXTS.put(oid, text);
            BY_TEXT.put(text, oid);
        }
        return oid;
    }

    /** Returns the dotted form of any identifier. */
    static String text(ASN1ObjectIdentifier oid) {
        String known = TEXTS.get(oid);
        return known != null ? known : oid.getId();
    }
}
