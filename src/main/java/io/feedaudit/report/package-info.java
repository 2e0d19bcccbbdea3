/** The results as files, and on the terminal. */
@NullMarked
package io.feedaudit.report;

import org.jspecify.annotations.NullMarked;
