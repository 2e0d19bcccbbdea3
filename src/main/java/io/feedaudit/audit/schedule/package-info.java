/** Which request comes next, as pure functions of the evidence so far. */
@NullMarked
package io.feedaudit.audit.schedule;

import org.jspecify.annotations.NullMarked;
