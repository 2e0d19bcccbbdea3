package io.feedaudit.audit;

import io.feedaudit.verdict.Policy;
import java.time.Duration;

/** What the user wants of an audit. {@code robots}: subscribed addresses obey robots.txt too. */
public record AuditOptions(Policy policy, boolean discover, boolean robots, Duration spread, boolean assumeOnline) {}
