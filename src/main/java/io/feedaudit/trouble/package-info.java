/** The two ways in which the tool itself cannot go on. A broken feed is a value, never one of these. */
@NullMarked
package io.feedaudit.trouble;

import org.jspecify.annotations.NullMarked;
