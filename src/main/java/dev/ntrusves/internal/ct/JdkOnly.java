package dev.ntrusves.internal.ct;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Exempts a method that Android never reaches from the build's check against Android's API. */
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface JdkOnly {}
