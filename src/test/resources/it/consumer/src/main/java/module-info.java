module example {
    requires dev.ntrusves;
    requires org.bouncycastle.provider;
}
