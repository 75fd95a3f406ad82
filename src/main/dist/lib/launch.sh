# Starts $main_class for the scripts in bin. $launcher is the real path of the script.
tool_jar=${launcher%/*/*}/lib/ntrusves-cli.jar

fail() {
    printf '%s: %s\n' "${launcher##*/}" "$1" >&2
    exit 1
}

if [ -n "$JAVA_HOME" ]; then
    java_exe=$JAVA_HOME/bin/java
    [ -x "$java_exe" ] || fail "JAVA_HOME has no bin/java; set it to Java 17 or later"
else
    java_exe=$(command -v java) || fail "there is no java on the PATH; install Java 17 or later, or set JAVA_HOME"
fi

# A wrapper around java has no release file. Its JDK is then unknown, and gets no archive.
real_java=$(readlink -f -- "$java_exe")
jdk_release=${real_java%/*/*}/release
[ -r "$jdk_release" ] && while read -r release_line; do
    case $release_line in JAVA_VERSION=\"[1-9][.\"]* | JAVA_VERSION=\"1[0-6][.\"]*)
        fail "$java_exe is too old; set JAVA_HOME to Java 17 or later" ;;
    esac
done < "$jdk_release"

# Makes the archive in the current folder. Neither JVM sees the user's arguments, input or variables.
rehearse() {
    set -- env -i LANG="$LANG" LC_CTYPE="$LC_CTYPE" LC_ALL="$LC_ALL" "$real_java" -cp "$tool_jar"
    "$@" -XX:DumpLoadedClassList=loaded dev.ntrusves.cli.Rehearsal &&
        "$@" -Xshare:dump -XX:SharedClassListFile=loaded -XX:SharedArchiveFile=classes.jsa \
            -XX:+IgnoreUnrecognizedVMOptions "-XX:${class_linking}AOTClassLinking" &&
        cksum < classes.jsa > ../cksum &&
        mv classes.jsa ..
}

# Succeeds if $cache_entry holds a sound archive for this jar and this JDK, making one if need be.
find_archive() {
    [ "$NTRUSVES_CACHE" != off ] && [ -r "$jdk_release" ] || return
    case $XDG_CACHE_HOME in
        /*) cache_root=$XDG_CACHE_HOME/ntrusves ;;
        *) [ -O "$HOME" ] && cache_root=$HOME/.cache/ntrusves || return ;;
    esac
    case $cache_root in *:*) return 1 ;; esac # the JVM would read it as two paths
    # Linked classes, from JDK 24 on, start sooner, but the JVM stops if the user's options leave them no room.
    case $JAVA_TOOL_OPTIONS$JDK_JAVA_OPTIONS$_JAVA_OPTIONS in
        '') class_linking=+ ;;
        *-XX:AOT*) return 1 ;; # the JVM takes only one archive
        *) class_linking=- ;;
    esac
    [ -d "$cache_root" ] || (umask 077 && mkdir -p "$cache_root")
    [ -O "$cache_root" ] || return

    # Some JDKs do not notice a changed jar, and others refuse one whose time alone has changed.
    cache_entry=$({ cksum "$tool_jar" "$jdk_release"; date -u -r "$tool_jar" +%s; date -u -r "$real_java" +%s; } | cksum)
    cache_entry=$cache_root/classes-${cache_entry%% *}$class_linking
    if [ -f "$cache_entry/classes.jsa" ]; then
        # A damaged archive can crash the JVM.
        read -r archive_sum < "$cache_entry/cksum"
        [ "$(cksum < "$cache_entry/classes.jsa")" = "$archive_sum" ] && return
        rm -rf "$cache_entry"
    elif [ -d "$cache_entry" ]; then
        # Another launcher is making the archive, or has failed to. A failure is remembered for a day.
        [ -n "$(find "$cache_entry" -prune -mtime +0)" ] && rm -rf "$cache_entry" || return
    fi

    # Of several launchers that start together, only one can make the folder.
    chmod 700 "$cache_root" && mkdir "$cache_entry" || return
    trap 'rm -rf "$cache_entry"; exit 130' INT
    (cd "$cache_root" && ls -td classes-* | tail -n +5 | xargs rm -rf)
    (mkdir "$cache_entry/work" && cd "$cache_entry/work" && rehearse)
    rm -rf "$cache_entry/work"
    trap - INT
    [ -f "$cache_entry/classes.jsa" ]
}

set -- -cp "$tool_jar" "$main_class" "$@"
if find_archive < /dev/null > /dev/null 2>&1; then
    set -- "-XX:SharedArchiveFile=$cache_entry/classes.jsa" "$@"
fi
# By default the JVM writes its warnings to standard output, in among the data.
# The JDK's ciphers are called once for each 64 KiB, so by default they would be compiled only after some 100 MB.
exec "$java_exe" -Xlog:all=off -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:CompileCommand=quiet \
    '-XX:CompileCommand=CompileThresholdScaling,com.sun.crypto.provider.*::*,0.05' "$@"
