package dev.ntrusves.cli;

import static dev.ntrusves.support.Noise.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ntrusves.it.Authority;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.KeyPair;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.DERBMPString;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.pkcs.Attribute;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An output never destroys a file that the command reads, or one that is open behind a descriptor. */
class NeededFilesTest extends ToolFixture {
    private KeyPair pair;

    @BeforeEach
    void saveFiles() throws Exception {
        pair = savePair("a", "ees677ep1");
        write("data", noise(32));
        write("password", "changeit");
    }

    @ParameterizedTest
    @CsvSource({
        "pubkey @a.key, a.key",
        "keygen --seed-file @data, data",
        "keygen --new-password-file @password, password",
        "convert @a.key --password-file @password, password",
        "encrypt -r @a.pub @data, a.pub",
        "encrypt --raw -r @a.key @data, a.key",
        "encrypt -r @a.key @a.key, a.key",
        "decrypt -i @a.key @data, a.key",
        "export -k @data -a me --store-password-file @password, data",
        "export -k @data -a me --store-password-file @password, password",
        "keygen --params @own.conf, own.conf",
        "keygen --params @., own.conf"
    })
    void aNeededFileIsKnownUnderAnyName(String line, String needed) throws IOException {
        write(
                "own.conf",
                Files.readString(Path.of("params/ees677ep1.conf"))
                        .replace("name = ees677ep1", "name = x-own")
                        .replace("000503", "7f0001"));
        Files.createLink(file("hard"), file(needed));
        Files.createSymbolicLink(file("soft"), file(needed));
        for (String name : List.of(needed, "./" + needed, "hard", "soft")) {
            fails(line + " --force -o @" + name, "same file");
        }
        terminal.outputPath = file("hard");
        fails(line, "same file");
    }

    @Test
    void redirectionsCountAsTheirFiles() throws IOException {
        terminal.inputPath = file("a.key");
        try (FileChannel in = FileChannel.open(file("a.key"))) {
            terminal.in = in;
            fails("pubkey -f -o @a.key", "private key would be lost");
        }
        try (FileChannel in = FileChannel.open(file("a.key"))) {
            terminal.in = in.position(1);
            fails("encrypt -r @a.pub -f -o @a.key", "same file");
        }
        terminal.outputPath = file("a.key");
        for (String line : List.of("encrypt -r @a.pub", "encrypt -r @a.pub @a.key", "convert", "inspect @a.key")) {
            fails(line, "same file");
            assertEquals(0, terminal.out.size());
        }
    }

    @Test
    void dataAndLoneKeysAreRewrittenInPlace() throws IOException {
        ok("encrypt -r @a.pub @data -f -o @data");
        ok("decrypt -i @a.key @data -f -o @data");
        assertArrayEquals(noise(32), read("data"));
        ok("convert @a.key -f -o @a.key");
        ok("convert @a.key -f -o @a.key --format raw");
        ok("convert @a.key -f -o @a.key --format der --set ees677ep1");
        assertArrayEquals(pair.getPrivate().getEncoded(), read("a.key"));
        ok("pubkey @a.pub -f -o @a.pub");
        assertEquals(pem("PUBLIC KEY", pair.getPublic().getEncoded()), Files.readString(file("a.pub")));
    }

    @Test
    void aKeyIsNotRewrittenInPlaceAtTheCostOfWhatStandsBesideIt() throws Exception {
        String key = pem("PRIVATE KEY", read("a.key"));
        String certificate =
                pem("CERTIFICATE", new Authority().certify(pair.getPublic()).getEncoded());
        for (String bundle : List.of(key + certificate, certificate, "# mine\n" + key, key + pem("OTHER", noise(9)))) {
            write("bundle", bundle);
            fails("convert @bundle -f -o @bundle", "would be lost");
            fails("pubkey @bundle -f -o @bundle", "would be lost");
        }
        PrivateKeyInfo plain = PrivateKeyInfo.getInstance(read("a.key"));
        var name = new Attribute(PKCSObjectIdentifiers.pkcs_9_at_friendlyName, new DERSet(new DERBMPString("mine")));
        write(
                "named",
                new PrivateKeyInfo(
                                plain.getPrivateKeyAlgorithm(),
                                plain.getPrivateKey().getOctets(),
                                new DERSet(name))
                        .getEncoded());
        fails("convert @named -f -o @named", "named");
    }

    /** The descriptor is one that this test has opened on its own file, so a faulty tool can harm nothing else. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void theFileBehindADescriptorIsNeverReplaced() throws IOException {
        try (FileChannel log = FileChannel.open(file("data"), StandardOpenOption.APPEND)) {
            Path entry = descriptorOf(file("data"));
            Files.createSymbolicLink(file("link"), entry);
            Files.createSymbolicLink(file("folder"), entry.getParent());
            String number = entry.getFileName().toString();
            for (String name : List.of(entry.toString(), "/dev/fd/" + number, "@link", "@folder/" + number)) {
                fails("pubkey @a.key -f -o " + name, "is a descriptor");
            }
            assertEquals(32, log.size());
        }
        try (FileChannel reading = FileChannel.open(file("data"))) {
            fails("keygen -f -o " + descriptorOf(file("data")), "not open for writing");
            assertEquals(32, reading.size());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void norIsAKeystoreThatIsNamedByItsDescriptor() throws IOException {
        ok("import @a.key -a first --store-password-file @password -k @store");
        try (FileChannel store = FileChannel.open(file("store"))) {
            fails(
                    "import @a.key -a me --store-password-file @password -k " + descriptorOf(file("store")),
                    "descriptor");
            assertEquals(Files.size(file("store")), store.size());
        }
    }

    private static Path descriptorOf(Path file) throws IOException {
        try (Stream<Path> entries =
                Files.list(Path.of("/proc/" + ProcessHandle.current().pid() + "/fd"))) {
            for (Path entry : entries.toList()) {
                if (Files.exists(entry) && Files.isSameFile(entry, file)) {
                    return entry;
                }
            }
        }
        throw new AssertionError(file + " is not open");
    }
}
