/** Bytes to an outcome: encodings, feed formats, dates, kinds of page and links. No I/O. */
@NullMarked
package io.feedaudit.content;

import org.jspecify.annotations.NullMarked;
