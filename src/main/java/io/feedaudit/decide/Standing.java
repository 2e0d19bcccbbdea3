package io.feedaudit.decide;

import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.run.AuditResult;

/**
 * The last run under the decisions of one moment.
 *
 * @param decisions as the file has them, which is more than the rows show: the drop of a last copy does not hold
 */
public record Standing(AuditResult result, Decisions decisions) {}
