/** A run as it is stored, and as the user's decisions leave it. Everything after the verdicts is made from this. */
@NullMarked
package io.feedaudit.result;

import org.jspecify.annotations.NullMarked;
