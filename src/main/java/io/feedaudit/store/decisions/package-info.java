/** What the user has decided about single feeds, and the file that remembers it. */
@NullMarked
package io.feedaudit.store.decisions;

import org.jspecify.annotations.NullMarked;
