/** Looks for the new address of a feed. */
@NullMarked
package io.feedaudit.audit.search;

import org.jspecify.annotations.NullMarked;
