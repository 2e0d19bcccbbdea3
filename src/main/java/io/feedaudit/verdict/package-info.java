/** The rules, as pure functions of evidence, policy and the time. No I/O and no clock. */
@NullMarked
package io.feedaudit.verdict;

import org.jspecify.annotations.NullMarked;
