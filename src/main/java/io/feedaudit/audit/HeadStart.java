package io.feedaudit.audit;

import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Classifier;
import io.feedaudit.verdict.Duplicates;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import java.time.Instant;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Uses the wait for a run's last answers to judge the feeds that work. */
final class HeadStart {
    /** Enough rows for Java to compile the code that they pass through. A shorter list is written quickly anyway. */
    static final int SAMPLE = 300;

    private final Policy policy;
    private final Instant now;
    private final Audit.Preparation preparation;
    private final IdentityHashMap<Subscription, Verdict> early = new IdentityHashMap<>();

    HeadStart(Policy policy, Instant now, Audit.Preparation preparation) {
        this.policy = policy;
        this.now = now;
        this.preparation = preparation;
    }

    /** Stops as soon as the wait is {@code over}. */
    void take(List<Evidence> soFar, BooleanSupplier over) {
        List<Verdict> sample = new ArrayList<>();
        for (Evidence evidence : soFar) {
            if (over.getAsBoolean()) {
                return;
            }
            if (Symptoms.of(evidence) == Reason.OK) {
                Verdict verdict = Classifier.judge(evidence, policy, now);
                early.put(evidence.subscription(), verdict);
                if (sample.size() < SAMPLE) {
                    sample.add(verdict);
                }
            }
        }
        if (sample.size() == SAMPLE) {
            preparation.stepsFor(new Run.Conclusive(now, Duplicates.mark(sample), Map.of())).stream()
                    .takeWhile(step -> !over.getAsBoolean())
                    .forEach(Runnable::run);
        }
    }

    /** An early verdict stands only if its evidence is still the same. */
    Verdict verdictOn(Evidence evidence) {
        Verdict verdict = early.get(evidence.subscription());
        return verdict != null && verdict.evidence().equals(evidence)
                ? verdict
                : Classifier.judge(evidence, policy, now);
    }
}
