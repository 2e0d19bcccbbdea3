/** An answer as evidence. */
@NullMarked
package io.feedaudit.audit.observe;

import org.jspecify.annotations.NullMarked;
