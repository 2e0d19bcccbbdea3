/** Makes an audit weekly: the files that repeat it, and the scheduler's line that runs them. */
@NullMarked
package io.feedaudit.setup;

import org.jspecify.annotations.NullMarked;
