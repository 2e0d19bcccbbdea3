/** Evidence, policy and the time to one verdict for each feed. */
@NullMarked
package io.feedaudit.verdict.rules;

import org.jspecify.annotations.NullMarked;
