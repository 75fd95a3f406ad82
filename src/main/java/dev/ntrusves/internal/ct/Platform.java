package dev.ntrusves.internal.ct;

import java.security.Provider;

/** What differs between a JDK and Android, and between one JDK and another. */
public final class Platform {
    /** Android's runtime still goes by the name of its predecessor. */
    public static final boolean ANDROID = "Dalvik".equals(System.getProperty("java.vm.name"));

    private static final String CONSCRYPT = "AndroidOpenSSL";

    /**
     * The provider of AES and ChaCha20. It is named, because we rely on its speed and on how much each call writes, and
     * another provider that comes first in the list may differ in both.
     */
    public static final String CIPHER_PROVIDER = ANDROID ? CONSCRYPT : "SunJCE";

    /** The provider of X25519. It is named, because another may refuse our key objects or keep copies of them. */
    public static final String X25519_PROVIDER = ANDROID ? CONSCRYPT : "SunEC";

    private Platform() {}

    /** Returns the JDK's release, such as 17, or 0 on Android. */
    public static int release() {
        return ANDROID ? 0 : Integer.getInteger("java.specification.version", 0);
    }

    /** Tells whether the platform itself has a class. A copy on the class path does not count. */
    public static boolean has(String className) {
        try {
            Class.forName(className, false, Provider.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
