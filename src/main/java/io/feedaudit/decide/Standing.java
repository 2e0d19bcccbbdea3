package io.feedaudit.decide;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;

/**
 * The last run under the decisions of one moment.
 *
 * @param decisions as the file has them, which is more than the rows show: the drop of a last copy does not hold
 */
public record Standing(AuditResult result, Decisions decisions) {}
