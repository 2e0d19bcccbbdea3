/** The list as it should be, and the steps from any list to that one. Pure: no I/O and no clock. */
@NullMarked
package io.feedaudit.plan;

import org.jspecify.annotations.NullMarked;
