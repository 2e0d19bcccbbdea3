/** OPML, sound or broken. */
@NullMarked
package io.feedaudit.lists.opml;

import org.jspecify.annotations.NullMarked;
