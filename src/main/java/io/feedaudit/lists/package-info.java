/** Reads the user's lists, and writes the cleaned one. */
@NullMarked
package io.feedaudit.lists;

import org.jspecify.annotations.NullMarked;
