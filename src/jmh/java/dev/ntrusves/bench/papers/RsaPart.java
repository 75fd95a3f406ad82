package dev.ntrusves.bench.papers;

import static dev.ntrusves.bench.papers.Call.DECRYPT;
import static dev.ntrusves.bench.papers.Call.ENCRYPT;
import static dev.ntrusves.bench.papers.Call.GENERATE;

import dev.ntrusves.bench.harness.Lab;
import dev.ntrusves.bench.harness.Part;
import dev.ntrusves.bench.report.Table;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Buchmann et al., Table 3: RSA, beside the binary set that the paper rates as at least as strong. */
final class RsaPart implements Part {
    /** Bytes and milliseconds. */
    private record Published(
            int bits, String set, int privateKey, int publicKey, double generate, double encrypt, double decrypt) {}

    private static final List<Published> PUBLISHED = List.of(
            new Published(1024, "ees251ep6", 634, 162, 900, 0.7, 13.2),
            new Published(2048, "ees347ep2", 1218, 194, 6800, 2.7, 91.7),
            new Published(3072, "ees397ep1", 1794, 422, 27_300, 5.9, 294.4),
            new Published(4096, "ees491ep1", 2374, 550, 104_100, 10.3, 682.5));

    private static final List<Call> CALLS = List.of(GENERATE, ENCRYPT, DECRYPT);

    @Override
    public String name() {
        return "buchmann-3";
    }

    @Override
    public void run(Lab lab) throws Exception {
        Table table = new Table(
                "RSA",
                "private key, bytes",
                "public key, bytes",
                "key pair",
                "encrypt",
                "decrypt",
                "NTRU set",
                "its lead: key pair",
                "encrypt",
                "decrypt");
        RsaLeads leads = new RsaLeads();
        Series privateKeys = new Series();
        Series publicKeys = new Series();
        for (Published paper : PUBLISHED) {
            ToDoubleFunction<Call> rsa = Ciphers.timeRsa(lab, paper.bits, CALLS);
            ToDoubleFunction<Call> ntru = Ciphers.time(lab, paper.set, CALLS);
            KeySizes theirs = KeySizes.ofRsa(lab, paper.bits);
            KeySizes ours = KeySizes.ofSet(lab, paper.set);
            privateKeys.add(ours.privateKey() / theirs.privateKey());
            publicKeys.add(ours.publicKey() / theirs.publicKey());
            table.row(
                    Integer.toString(paper.bits),
                    KeySizes.cell(theirs.privateKey(), paper.privateKey),
                    KeySizes.cell(theirs.publicKey(), paper.publicKey),
                    Papers.times(rsa.applyAsDouble(GENERATE), paper.generate),
                    Papers.times(rsa.applyAsDouble(ENCRYPT), paper.encrypt),
                    Papers.times(rsa.applyAsDouble(DECRYPT), paper.decrypt),
                    paper.set,
                    leads.add(GENERATE, rsa, ntru),
                    leads.add(ENCRYPT, rsa, ntru),
                    leads.add(DECRYPT, rsa, ntru));
        }
        String sizes = """
                - NTRU's private keys have about a third of the size of RSA's. %s: the ratio is %s.
                - Its public keys have about twice the size. %s: the ratio is %s.
                """.formatted(
                        privateKeys.verdict(ratio -> ratio > 0.25 && ratio < 0.45),
                        privateKeys.ratios(),
                        publicKeys.verdict(ratio -> ratio > 1.5 && ratio < 2.6),
                        publicKeys.ratios());
        Papers.publish(lab, this, leads.verdict() + sizes, table);
    }
}
