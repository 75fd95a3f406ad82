package dev.ntrusves.fuzz;

import java.util.List;

/** A family of parsers, with what must hold of them for any input. */
public interface FuzzTarget {
    /** Returns valid inputs of every kind. */
    List<byte[]> seeds() throws Exception;

    /** Tells whether the format obliges a parser to refuse a seed once this bit of byte {@code at} is flipped. */
    boolean mustRefuse(byte[] seed, int at, int bit) throws Exception;

    /** Tells whether the input was accepted. Throws if the outcome is not one that the documentation allows. */
    boolean accepts(byte[] input) throws Exception;
}
