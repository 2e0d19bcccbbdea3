/** Blogrolls in Markdown. */
@NullMarked
package io.feedaudit.lists.markdown;

import org.jspecify.annotations.NullMarked;
