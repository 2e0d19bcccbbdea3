/** Reads the list from a feed reader, and carries an audit's actions into it. */
@NullMarked
package io.feedaudit.apply.reader;

import org.jspecify.annotations.NullMarked;
