/** What earlier runs saw, in SQLite. */
@NullMarked
package io.feedaudit.history;

import org.jspecify.annotations.NullMarked;
