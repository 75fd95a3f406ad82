package dev.ntrusves.bench.compare;

import dev.ntrusves.bench.libraries.Contestant;
import dev.ntrusves.bench.libraries.PeerSet;
import dev.ntrusves.bench.libraries.Task;
import java.nio.file.Path;
import java.util.List;

/** The other Java implementations of NTRU. */
enum Peer {
    BC_KEM("Bouncy Castle", "1.87", Contestant.BC_KEM),
    NET_SF_NTRU("net.sf.ntru", "1.2", Contestant.NET_SF_NTRU),
    BC_ENGINE("Bouncy Castle", "1.81", Contestant.BC_ENGINE);

    final Contestant contestant;
    private final String library;
    private final String version;

    Peer(String library, String version, Contestant contestant) {
        this.library = library;
        this.version = version;
        this.contestant = contestant;
    }

    static List<Peer> of(String set) {
        if (Contestant.isKem(set)) {
            return List.of(BC_KEM);
        }
        return PeerSet.beside(set).isPresent() ? List.of(NET_SF_NTRU, BC_ENGINE) : List.of();
    }

    /** The three core tasks, each in every way that might be this peer's fastest. */
    Heat atItsBest(String set) {
        Heat heat = new Heat(set).with(contestant, Task.CORE);
        return switch (this) {
            case BC_KEM -> heat.with(Contestant.BC_KEM_WITH_DRBG, Task.ENCRYPT);
            case NET_SF_NTRU -> heat.with(Contestant.NET_SF_NTRU_THREADED, Task.GENERATE);
            case BC_ENGINE -> heat;
        };
    }

    /** Where the build puts a Bouncy Castle's jar, as it was published. */
    Path jar() {
        return Path.of("target", "peers", "bcprov-jdk18on-" + version + ".jar");
    }

    String label() {
        return library + " " + version;
    }
}
