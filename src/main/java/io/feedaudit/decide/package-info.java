/** Choices on the feeds of the last run, for {@code decide} and {@code review}. */
@NullMarked
package io.feedaudit.decide;

import org.jspecify.annotations.NullMarked;
