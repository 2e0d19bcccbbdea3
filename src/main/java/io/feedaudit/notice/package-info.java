/** What a scheduled run tells its user, when, and through a command of their own. */
@NullMarked
package io.feedaudit.notice;

import org.jspecify.annotations.NullMarked;
