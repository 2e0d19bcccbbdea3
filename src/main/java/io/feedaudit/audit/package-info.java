/** The order of the work: the main pass, the last looks between witnesses, the searches, and then the verdicts. */
@NullMarked
package io.feedaudit.audit;

import org.jspecify.annotations.NullMarked;
