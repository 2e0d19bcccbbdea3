/** HTTP: one request with a deadline and a cap, redirect hops, per-host pacing and robots.txt. */
@NullMarked
package io.feedaudit.fetch;

import org.jspecify.annotations.NullMarked;
