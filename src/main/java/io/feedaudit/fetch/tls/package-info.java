/** Which certificates are trusted. */
@NullMarked
package io.feedaudit.fetch.tls;

import org.jspecify.annotations.NullMarked;
