/** What {@code apply} has done, step by step. */
@NullMarked
package io.feedaudit.store.journal;

import org.jspecify.annotations.NullMarked;
