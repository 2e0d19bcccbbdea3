/** Plans the changes to a feed reader, carries them out and takes them back. */
@NullMarked
package io.feedaudit.apply.reader;

import org.jspecify.annotations.NullMarked;
