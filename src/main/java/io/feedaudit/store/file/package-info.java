/** How files are written: whole or not at all, and closed to others where they hold secrets. */
@NullMarked
package io.feedaudit.store.file;

import org.jspecify.annotations.NullMarked;
