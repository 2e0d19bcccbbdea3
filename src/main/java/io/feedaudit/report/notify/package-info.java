/** What a scheduled run tells its user, when, and through a command of their own. */
@NullMarked
package io.feedaudit.report.notify;

import org.jspecify.annotations.NullMarked;
