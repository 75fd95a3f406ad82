/** What any code on secrets needs: masks in place of branches, and memory that gets wiped. */
package dev.ntrusves.internal.ct;
