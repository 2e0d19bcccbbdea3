package io.feedaudit.audit;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Robots;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.rules.Classifier;
import io.feedaudit.verdict.rules.NetworkGuard;
import io.feedaudit.verdict.rules.Returns;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Gathers the evidence on every subscription, and has it judged if the run can be believed. */
public final class Audit {
    private final Fetcher fetcher;
    private final AuditOptions plan;
    private final Clock clock;
    private final Robots robots;

    public Audit(Fetcher fetcher, AuditOptions plan, Clock clock) {
        this.fetcher = fetcher;
        this.plan = plan;
        this.clock = clock;
        this.robots = new Robots(fetcher, Robots.OWN_NAME);
    }

    /**
     * Audits the subscriptions.
     *
     * @param watched feeds that were removed as dead, and are reported only if they have come back
     * @param standby feeds that are not audited, but may be asked to show that the network works
     */
    public Run run(
            List<Subscription> subscriptions,
            List<Subscription> watched,
            List<Subscription> standby,
            Function<Subscription, Past> pasts,
            Progress progress) {
        Instant now = clock.instant();
        EvidenceCollector collector = new EvidenceCollector(fetcher, robots, plan, progress, now);
        List<CompletableFuture<FeedCheck>> ofWatched = collector.ask(watched, pasts);
        Optional<List<Evidence>> gathered = collector.gather(subscriptions, pasts, standby);
        if (gathered.isEmpty()) {
            return new Run.Inconclusive("hosts that answered earlier in the run no longer do");
        }
        Optional<String> doubt = plan.assumeOnline() ? Optional.empty() : NetworkGuard.doubt(gathered.get());
        if (doubt.isPresent()) {
            return new Run.Inconclusive(doubt.get());
        }
        List<Judgement> unlisted = judged(collector.follow(ofWatched), now);
        Map<FeedKey, Past> remembered = new HashMap<>();
        // Of a feed that stays away, only when it was searched for matters.
        unlisted.forEach(one -> remembered.put(
                one.subscription().key(), one.next().withReading(one.before().reading())));
        return new Run.Conclusive(
                now, Returns.joining(judged(gathered.get(), now), unlisted), remembered, fetcher.pauses());
    }

    private List<Judgement> judged(List<Evidence> all, Instant now) {
        return all.stream()
                .map(evidence -> Classifier.judge(evidence, plan.policy(), now))
                .toList();
    }

    /** What robots.txt says, without fetching it a second time. */
    public Robots.Rules robots(Address address) {
        return fetcher.scheduler().await(robots.rules(address, Reach.ANYWHERE));
    }
}
