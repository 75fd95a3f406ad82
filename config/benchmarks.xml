<?xml version="1.0" encoding="UTF-8"?>
<!-- Builds target/benchmarks.jar for `mvn -Pjmh package`. The benchmarks are compiled apart from the provider, so
     that none of them can reach its jar, and they measure that jar as it is shipped. -->
<project name="benchmarks" default="jar">
  <target name="jar">
    <property name="out" location="${project.build.directory}"/>

    <delete dir="${out}/jmh-classes"/>
    <mkdir dir="${out}/jmh-classes"/>
    <!-- The benchmarks borrow the tests' forger of ciphertexts and counter of rows, from their sources. -->
    <javac srcdir="${basedir}/src/jmh/java" sourcepath="${basedir}/src/test/java"
           destdir="${out}/jmh-classes" source="17" target="17"
           encoding="UTF-8" debug="true" includeantruntime="false">
      <compilerarg line="-Xlint:-options -proc:full -implicit:class"/>
      <classpath>
        <path refid="maven.compile.classpath"/>
        <pathelement location="${net.sf.ntru:ntru:jar}"/>
        <!-- Last, for NTRUEngine alone. It is not packed: the forks that need it put it on their class path. -->
        <pathelement location="${ntrusves.bc181}"/>
      </classpath>
    </javac>

    <delete file="${out}/benchmarks.jar"/>
    <jar destfile="${out}/benchmarks.jar" duplicate="preserve" level="1">
      <manifest>
        <attribute name="Main-Class" value="org.openjdk.jmh.Main"/>
        <!-- Bouncy Castle keeps its KEM service under META-INF/versions. -->
        <attribute name="Multi-Release" value="true"/>
      </manifest>
      <fileset dir="${out}/jmh-classes"/>
      <fileset dir="${basedir}/src/jmh/resources" erroronmissingdir="false"/>
      <zipfileset src="${out}/ntrusves.jar" excludes="module-info.class"/>
      <zipfileset src="${info.picocli:picocli:jar}" excludes="META-INF/**"/>
      <zipfileset src="${org.openjdk.jmh:jmh-core:jar}" excludes="META-INF/**"/>
      <zipfileset src="${net.sf.jopt-simple:jopt-simple:jar}" excludes="META-INF/**"/>
      <zipfileset src="${org.apache.commons:commons-math3:jar}" excludes="META-INF/**"/>
      <zipfileset src="${org.jfree:jfreechart:jar}" excludes="META-INF/**,module-info.class"/>
      <zipfileset src="${org.jfree:org.jfree.svg:jar}" excludes="META-INF/**,module-info.class"/>
      <zipfileset src="${net.sf.ntru:ntru:jar}" excludes="META-INF/**"/>
      <zipfileset src="${org.bouncycastle:bcprov-jdk18on:jar}" excludes="META-INF/*,META-INF/services/**,**/module-info.class"/>
    </jar>
  </target>
</project>
