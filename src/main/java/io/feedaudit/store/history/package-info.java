/** What earlier runs saw, in SQLite. */
@NullMarked
package io.feedaudit.store.history;

import org.jspecify.annotations.NullMarked;
