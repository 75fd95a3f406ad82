package dev.ntrusves;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Makes Shade's minimizeJar keep a class for as long as it keeps the annotated one. Shade ignores the service files of
 * JDK types, so it would remove the provider and leave our service file naming it.
 */
@Retention(RetentionPolicy.CLASS)
@interface Keeps {
    Class<?> value();
}
