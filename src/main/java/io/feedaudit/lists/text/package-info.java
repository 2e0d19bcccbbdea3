/** Lists that are read line by line. */
@NullMarked
package io.feedaudit.lists.text;

import org.jspecify.annotations.NullMarked;
