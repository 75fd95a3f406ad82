package dev.ntrusves.internal.scheme;

/** A valid public key as its scheme holds it, with whatever has been precomputed. Safe to share between threads. */
public interface PublicMaterial {
    /** Returns a new copy of the raw key, in its one written form. */
    byte[] raw();
}
