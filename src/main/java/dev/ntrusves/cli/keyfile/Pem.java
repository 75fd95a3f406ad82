package dev.ntrusves.cli.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ntrusves.cli.io.Failure;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text form of RFC 7468, read as laxly as it allows: any text around the blocks, any white space within. A block
 * may also be a string of a JSON, environment or properties file. Base64 has no backslash, so no escape is ambiguous.
 */
final class Pem {
    private static final Pattern BOUNDARY =
            Pattern.compile("-----(BEGIN|END) ([A-Z0-9 #.]{1,64})-----", Pattern.CASE_INSENSITIVE);

    /**
     * White space written out, a character by its code, or a mere backslash before a slash, padding or a line end. Each
     * further layer of quoting doubles the backslashes.
     */
    private static final Pattern ESCAPE = Pattern.compile("\\\\{1,4}(?:[nrt]|u00(\\p{XDigit}{2})|(?=[/=\\s]))");

    private static final Pattern BLANK = Pattern.compile("[\\s\\h\\uFEFF]*+");

    /** One block, with its label in upper case. */
    record Block(String label, String body) {
        boolean isKeyOrCertificate() {
            return label.matches("(ENCRYPTED )?PRIVATE KEY|PUBLIC KEY|(X509 )?CERTIFICATE");
        }

        byte[] decode() throws Failure {
            try {
                String plain = ESCAPE.matcher(body).replaceAll(Pem::unescape);
                return Base64.getDecoder().decode(plain.replaceAll("[\\s\\h]", ""));
            } catch (IllegalArgumentException e) {
                throw new Failure("its " + label + " block is not valid Base64");
            }
        }
    }

    private Pem() {}

    static List<Block> read(byte[] file) throws Failure {
        String text = new String(file, UTF_8);
        List<Block> blocks = new ArrayList<>();
        Matcher boundary = BOUNDARY.matcher(text);
        while (boundary.find()) {
            String label = boundary.group(2).toUpperCase(Locale.ROOT);
            int start = boundary.end();
            if (!boundary.group(1).equalsIgnoreCase("BEGIN")) {
                throw new Failure("its " + label + " block has no BEGIN line");
            }
            if (!boundary.find() || !boundary.group().equalsIgnoreCase("-----END " + label + "-----")) {
                throw new Failure("its " + label + " block has no END line");
            }
            blocks.add(new Block(label, text.substring(start, boundary.start())));
        }
        return blocks;
    }

    /** Whether a file that {@link #read} accepts has more than white space outside its blocks. */
    static boolean hasOtherText(byte[] file) {
        return !BLANK.matcher(otherText(file)).matches();
    }

    /** Returns the text around the blocks of such a file. */
    static String otherText(byte[] file) {
        String[] pieces = BOUNDARY.split(new String(file, UTF_8), -1);
        StringJoiner text = new StringJoiner("\n");
        for (int outside = 0; outside < pieces.length; outside += 2) {
            text.add(pieces[outside]);
        }
        return text.toString();
    }

    static byte[] write(String label, byte[] der) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der);
        return ("-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n").getBytes(US_ASCII);
    }

    private static String unescape(MatchResult escape) {
        String code = escape.group(1);
        return code == null ? "" : Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(code)));
    }
}
