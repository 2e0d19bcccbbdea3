/** The order of the work: first tries, second tries, searches, and then the verdicts. */
@NullMarked
package io.feedaudit.audit;

import org.jspecify.annotations.NullMarked;
