/** One audit, from the list to the published reports. */
@NullMarked
package io.feedaudit.check;

import org.jspecify.annotations.NullMarked;
