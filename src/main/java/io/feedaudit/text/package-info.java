/** Characters: their encodings, their escapes in markup, and what is safe to show. */
@NullMarked
package io.feedaudit.text;

import org.jspecify.annotations.NullMarked;
