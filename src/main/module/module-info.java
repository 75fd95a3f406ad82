/**
 * NTRU encryption and key encapsulation, as a JCA provider.
 *
 * <p>This file stands apart from the sources because it describes the finished jar, in which Bouncy Castle's ASN.1
 * classes and Jagged are a private part of this module.
 */
module dev.ntrusves {
    exports dev.ntrusves;
    exports dev.ntrusves.spec;

    provides java.security.Provider with
            dev.ntrusves.NtruProvider;
}
