/** All that lasts under {@code --out}. {@link io.feedaudit.store.Store} is the way in. */
@NullMarked
package io.feedaudit.store;

import org.jspecify.annotations.NullMarked;
