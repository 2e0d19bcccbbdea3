/** A run on the terminal. */
@NullMarked
package io.feedaudit.report.terminal;

import org.jspecify.annotations.NullMarked;
