/** What a scheduled run tells its user, when, and how: by mail, or through a command of their own. */
@NullMarked
package io.feedaudit.report.notify;

import org.jspecify.annotations.NullMarked;
