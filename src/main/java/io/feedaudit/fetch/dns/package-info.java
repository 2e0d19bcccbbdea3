/** Where a host is, why it cannot be found, and whether it is private. */
@NullMarked
package io.feedaudit.fetch.dns;

import org.jspecify.annotations.NullMarked;
