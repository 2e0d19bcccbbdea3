/** Immutable facts: what the list says, what servers answered, and what earlier runs saw. */
@NullMarked
package io.feedaudit.evidence;

import org.jspecify.annotations.NullMarked;
