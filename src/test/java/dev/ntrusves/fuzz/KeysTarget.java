package dev.ntrusves.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ntrusves.Ntru;
import dev.ntrusves.spec.NtruKey;
import dev.ntrusves.spec.NtruPrivateKey;
import dev.ntrusves.spec.NtruPublicKey;
import dev.ntrusves.spec.ParameterSet;
import dev.ntrusves.support.EverySet;
import dev.ntrusves.support.Jca;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectStreamConstants;
import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keys in X.509, PKCS#8, raw and serial form. An input is a byte for the form, one for a raw key's set, the key. */
final class KeysTarget implements FuzzTarget {
    private static final Ntru NTRU = EverySet.PROVIDER.ntru();
    private static final int UNCHECKED_BYTES = 32;

    enum Form {
        X509,
        PKCS8,
        RAW_PUBLIC,
        RAW_PRIVATE,
        SERIAL
    }

    /** What the JDK writes before our fields. It is held fixed, so that no input names another class. */
    private final byte[] streamHeader;

    KeysTarget() throws IOException {
        byte[] stream = Jca.serialize(EverySet.pair("ees251ep6").getPublic());
        int end = 0;
        while (stream[end] != ObjectStreamConstants.TC_ENDBLOCKDATA
                || stream[end + 1] != ObjectStreamConstants.TC_NULL) {
            end++;
        }
        streamHeader = Arrays.copyOf(stream, end + 2);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (int set = 0; set < EverySet.SETS.size(); set++) {
            String name = EverySet.SETS.get(set).name();
            KeyPair pair = EverySet.pair(name);
            seeds.add(input(Form.RAW_PUBLIC, set, Jca.raw(pair.getPublic())));
            seeds.add(input(Form.RAW_PRIVATE, set, Jca.raw(pair.getPrivate())));
            if (EverySet.KINDS.contains(name)) {
                Spellings.of((NtruPublicKey) pair.getPublic()).forEach(der -> seeds.add(input(Form.X509, 0, der)));
                Spellings.of((NtruPrivateKey) pair.getPrivate(), Jca.raw(pair.getPrivate()))
                        .forEach(der -> seeds.add(input(Form.PKCS8, 0, der)));
                seeds.add(input(Form.SERIAL, 0, fields(Jca.serialize(pair.getPublic()))));
                seeds.add(input(Form.SERIAL, 0, fields(Jca.serialize(pair.getPrivate()))));
            }
        }
        return seeds;
    }

    /**
     * One flipped bit breaks the sum of an SVES key's h, or the equations between a private key's polynomials. Nothing
     * checks a public KEM key, or the last 32 bytes of a private one, which are its rejection key or its seed. What
     * stands around the raw key may come to name another set, so {@link #checkSpelling} judges that.
     */
    @Override
    public boolean mustRefuse(byte[] seed, int at, int bit) throws Exception {
        NtruKey key = decode(seed, Arrays.copyOfRange(seed, 2, seed.length));
        byte[] raw = key.getRaw();
        int checked = raw.length;
        if (key.getAlgorithm().equals("NTRU")) {
            checked = key instanceof NtruPrivateKey ? raw.length - UNCHECKED_BYTES : 0;
        }
        int start = new String(seed, ISO_8859_1).indexOf(new String(raw, ISO_8859_1), 2);
        return start >= 0 && start <= at && at < start + checked;
    }

    @Override
    public boolean accepts(byte[] input) throws Exception {
        if (input.length < 2) {
            return false;
        }
        byte[] bytes = Arrays.copyOfRange(input, 2, input.length);
        NtruKey key;
        try {
            key = decode(input, bytes);
        } catch (InvalidKeySpecException | IOException e) {
            assertTrue(String.valueOf(e.getMessage()).chars().noneMatch(Character::isISOControl), e::getMessage);
            return false;
        }
        assertArrayEquals(Arrays.copyOfRange(input, 2, input.length), bytes, "the caller's array was changed");
        checkSpelling(form(input), key, bytes);
        assertEquals(key, Jca.deserialize(Jca.serialize(key), NtruKey.class));
        if (key instanceof NtruPrivateKey secret) {
            RoundTrip.check(NTRU, secret, 0);
        }
        return true;
    }

    private static Form form(byte[] input) {
        return Form.values()[(input[0] & 0xff) % Form.values().length];
    }

    private NtruKey decode(byte[] input, byte[] bytes) throws Exception {
        ParameterSet set = EverySet.SETS.get((input[1] & 0xff) % EverySet.SETS.size());
        return switch (form(input)) {
            case X509 -> NTRU.decodePublicKey(bytes);
            case PKCS8 -> NTRU.decodePrivateKey(bytes);
            case RAW_PUBLIC -> NTRU.rawPublicKey(set.name(), bytes);
            case RAW_PRIVATE -> NTRU.rawPrivateKey(set.name(), bytes);
            case SERIAL -> Jca.deserialize(stream(bytes), NtruKey.class);
        };
    }

    private static void checkSpelling(Form form, NtruKey key, byte[] bytes) throws Exception {
        switch (form) {
            case X509 -> {
                assertAmong(Spellings.of((NtruPublicKey) key), bytes);
                assertEquals(key, NTRU.decodePublicKey(key.getEncoded()));
            }
            case PKCS8 -> {
                byte[] raw = Spellings.rawIn(bytes, (NtruPrivateKey) key);
                assertAmong(Spellings.of((NtruPrivateKey) key, raw), Spellings.withoutAttributes(bytes));
                checkRaw((NtruPrivateKey) key, raw);
                assertEquals(key, NTRU.decodePrivateKey(key.getEncoded()));
            }
            case RAW_PUBLIC -> assertArrayEquals(bytes, key.getRaw());
            case RAW_PRIVATE -> checkRaw((NtruPrivateKey) key, bytes);
            case SERIAL -> {} // Java's serial form lets a later version append fields
        }
    }

    /** An SVES key may list the positions of F in any order, so only its h has one spelling. */
    private static void checkRaw(NtruPrivateKey key, byte[] raw) throws Exception {
        if (key.getAlgorithm().equals("NTRU")) {
            assertArrayEquals(raw, key.getRaw());
            return;
        }
        String publicKey = new String(key.getPublicKey().getRaw(), ISO_8859_1);
        String h =
                publicKey.substring(publicKey.length() - key.getParameterSet().ciphertextBytes());
        assertTrue(new String(raw, ISO_8859_1).contains(h), "h was changed");
        assertEquals(key, NTRU.rawPrivateKey(key.getParameterSet().name(), key.getRaw()));
    }

    private static void assertAmong(List<byte[]> spellings, byte[] bytes) {
        assertTrue(spellings.stream().anyMatch(der -> Arrays.equals(der, bytes)), "an undocumented spelling");
    }

    private byte[] stream(byte[] fields) {
        return ByteBuffer.allocate(streamHeader.length + fields.length + 6)
                .put(streamHeader)
                .put(ObjectStreamConstants.TC_BLOCKDATALONG)
                .putInt(fields.length)
                .put(fields)
                .put(ObjectStreamConstants.TC_ENDBLOCKDATA)
                .array();
    }

    /** Joins the blocks into which the JDK has cut our fields. */
    private byte[] fields(byte[] stream) {
        ByteBuffer in = ByteBuffer.wrap(stream).position(streamHeader.length);
        ByteArrayOutputStream fields = new ByteArrayOutputStream();
        for (byte tag = in.get(); tag != ObjectStreamConstants.TC_ENDBLOCKDATA; tag = in.get()) {
            byte[] block = new byte[tag == ObjectStreamConstants.TC_BLOCKDATA ? in.get() & 0xff : in.getInt()];
            in.get(block);
            fields.writeBytes(block);
        }
        return fields.toByteArray();
    }

    static byte[] input(Form form, int set, byte[] key) {
        return ByteBuffer.allocate(2 + key.length)
                .put((byte) form.ordinal())
                .put((byte) set)
                .put(key)
                .array();
    }
}
