# R8 reads these rules from the jar.

# The service file and java.security name the provider.
-keep class dev.ntrusves.NtruProvider { public <init>(); }

# Provider.Service.getClassName() and an error message report these names.
-keepnames class dev.ntrusves.internal.jca.*
-keepnames class dev.ntrusves.spec.Multiplication

# Serialized keys must pass between programs, shrunk or not.
-keep class dev.ntrusves.internal.keys.SerializedKey
-keepclassmembers class dev.ntrusves.** implements java.io.Serializable {
    static final long serialVersionUID;
    private void writeObject(java.io.ObjectOutputStream);
    private void readObject(java.io.ObjectInputStream);
    private void readObjectNoData();
    java.lang.Object writeReplace();
    java.lang.Object readResolve();
}

# Enum.valueOf, which reads the parameter files, finds the constants by reflection.
-keepclassmembers enum dev.ntrusves.** { public static **[] values(); }

# Android lacks these, and the code that uses them does not run there.
-dontwarn java.lang.Module
-dontwarn java.lang.ModuleLayer
-dontwarn javax.crypto.DecapsulateException
-dontwarn javax.crypto.KEM*
-dontwarn javax.crypto.spec.ChaCha20ParameterSpec
-dontwarn jdk.incubator.vector.**

# Only compilers read these annotations.
-dontwarn org.jspecify.annotations.**
