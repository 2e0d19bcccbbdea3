/** The server behind the {@code review} command. */
@NullMarked
package io.feedaudit.review;

import org.jspecify.annotations.NullMarked;
