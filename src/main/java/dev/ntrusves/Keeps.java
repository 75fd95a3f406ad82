package dev.ntrusves;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Makes Shade's minimizeJar keep a class for as long as it keeps the annotated one. It follows no service file of a JDK
 * type, and would leave ours naming a provider that it has removed.
 */
@Retention(RetentionPolicy.CLASS)
@interface Keeps {
    Class<?> value();
}
