/** The commands that look closely at one address. */
@NullMarked
package io.feedaudit.diagnose;

import org.jspecify.annotations.NullMarked;
