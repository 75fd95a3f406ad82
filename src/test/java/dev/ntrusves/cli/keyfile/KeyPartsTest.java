package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ntrusves.cli.io.Failure;
import dev.ntrusves.support.Resources;
import dev.ntrusves.support.StoredKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.DERTaggedObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyPartsTest {
    private static final byte[] PKCS8 = StoredKeys.of("ees677ep1").bytes("pkcs8");

    @ParameterizedTest
    @ValueSource(strings = {"private", "protected", "public", "certificate"})
    void aBlockMayBeAStringOfAnotherFile(String name) throws Exception {
        String pem = stored(name);
        byte[] der = Base64.getMimeDecoder().decode(pem.replaceAll("-----.*", ""));
        String line = pem.replace("\n", "\\n");
        for (String saved : List.of(
                line,
                "KEY=" + line + "\nPORT=80\n",
                "export KEY='" + pem.replace("\n", "\\r\\n") + "'\r\n",
                "{\"dir\": \"C:\\\\users\", \"key\": \"" + line + "\"}",
                line.replace("/", "\\/"), // JSON from PHP
                line.replace("+", "\\u002B"), // from .NET
                line.replace("=", "\\u003d"), // from Gson
                line.replace("=", "\\="), // a properties file
                line.replace("\\", "\\\\"), // JSON within JSON
                pem.replace("\n", "\\u000d\\u000a\\t"),
                pem.replace("\n", "\\n\\\n    "),
                pem.replace("\n", "\\\r\n"))) {
            KeyParts file = read(saved);
            byte[] found = switch (name) {
                case "private" -> file.privateKeys.get(0);
                case "protected" -> file.protectedKeys.get(0);
                case "public" -> file.publicKeys.get(0);
                default -> file.certificates.get(0).getEncoded();
            };
            assertArrayEquals(der, found, saved);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\x", "\\u0024", "\\u005c", "\\u00", "\\u2028"})
    void anyOtherEscapeIsRefused(String escape) throws IOException {
        String saved = stored("private").replaceFirst("\n", "!").replace("!", escape);
        assertEquals("its PRIVATE KEY block is not valid Base64", refusal(saved.getBytes(UTF_8)));
    }

    @Test
    void aPrivateKeyMayHaveAttributes() throws Exception {
        ASN1Encodable[] fields = Arrays.copyOf(ASN1Sequence.getInstance(PKCS8).toArray(), 4);
        fields[3] = new DERTaggedObject(false, 0, new DERSet());
        byte[] der = new DERSequence(fields).getEncoded();
        assertArrayEquals(der, new KeyParts(der.clone()).privateKeys.get(0));
    }

    @Test
    void theRefusalOfADamagedKeyQuotesNoneOfIt() throws IOException {
        // With its string marked as constructed, the key's own bytes are taken for tags and lengths.
        byte[] nested = PKCS8.clone();
        int string = PKCS8.length
                - ASN1Sequence.getInstance(PKCS8)
                        .getObjectAt(2)
                        .toASN1Primitive()
                        .getEncoded()
                        .length;
        nested[string] |= 0x20;
        nested[string + 4] |= 0x20;
        for (byte[] der :
                List.of(nested, Arrays.copyOf(PKCS8, PKCS8.length - 1), Arrays.copyOf(PKCS8, PKCS8.length + 1))) {
            assertEquals("its PRIVATE KEY block is damaged", refusal(Pem.write("PRIVATE KEY", der)));
        }
    }

    @Test
    void anOversizedPartReachesNoParserButALongFileIsRead() throws Exception {
        ASN1Encodable body = new DERSequence(new DEROctetString(new byte[1 << 16]));
        byte[] huge = new DERSequence(new ASN1Encodable[] {body, new DERSequence(), new DERBitString(0)}).getEncoded();
        for (byte[] file : List.of(huge, Pem.write("CERTIFICATE", huge))) {
            assertEquals("it holds a key or certificate of more than 65536 bytes", refusal(file));
        }
        // The digit is also the tag that DER begins with.
        assertArrayEquals(
                PKCS8, read("0".repeat(1 << 17) + stored("private")).privateKeys.get(0));
    }

    @Test
    void itKnowsWhatElseTheFileHolds() throws Exception {
        String key = stored("private");
        assertHolds(1, false, new KeyParts(PKCS8.clone()));
        assertHolds(1, false, read("\uFEFF" + key + " \r\n"));
        assertHolds(2, false, read(key + "-----BEGIN EC PARAMETERS-----\n-----END EC PARAMETERS-----"));
        assertHolds(1, true, read("KEY=" + key));
        assertHolds(1, true, read(key + "PORT=80"));
        assertHolds(2, true, read(key + "and\n" + stored("certificate")));
        assertHolds(0, true, read("raw"));
    }

    private static void assertHolds(int parts, boolean otherText, KeyParts file) {
        assertEquals(parts, file.count());
        assertEquals(otherText, file.hasOtherText());
    }

    private static String stored(String name) throws IOException {
        return Files.readString(Resources.path("/stored/" + name + ".pem"));
    }

    private static KeyParts read(String text) throws Exception {
        return new KeyParts(text.getBytes(UTF_8));
    }

    private static String refusal(byte[] file) {
        return assertThrows(Failure.class, () -> new KeyParts(file)).getMessage();
    }
}
