/** What an audit concludes, and what one answer shows. The rules below it are pure: no I/O and no clock. */
@NullMarked
package io.feedaudit.verdict;

import org.jspecify.annotations.NullMarked;
