/** The page, for report.html and for {@code review}. */
@NullMarked
package io.feedaudit.report.page;

import org.jspecify.annotations.NullMarked;
