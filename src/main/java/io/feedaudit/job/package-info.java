/** The order of the work around an audit: the list, the history, the decisions and the reports. */
@NullMarked
package io.feedaudit.job;

import org.jspecify.annotations.NullMarked;
