package io.feedaudit.audit;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Request;
import io.feedaudit.fetch.Robots;
import io.feedaudit.verdict.Classifier;
import io.feedaudit.verdict.FollowUps;
import io.feedaudit.verdict.NetworkGuard;
import io.feedaudit.verdict.Outages;
import io.feedaudit.verdict.Progress;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Verdict;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Gathers the evidence on every subscription, and has it judged if the run can be believed. */
public final class Audit {
    private final Fetcher fetcher;
    private final Plan plan;
    private final Clock clock;
    private final Robots robots;
    private final Leads leads;

    public Audit(Fetcher fetcher, Plan plan, Clock clock) {
        this.fetcher = fetcher;
        this.plan = plan;
        this.clock = clock;
        this.robots = new Robots(fetcher, Robots.OWN_NAME);
        this.leads = new Leads(fetcher, robots, plan);
    }

    /** {@code standby} are not audited, but may be asked to show that the network works. */
    public Run run(
            List<Subscription> subscriptions,
            Function<Subscription, Past> pasts,
            List<Subscription> standby,
            Progress progress) {
        Instant now = clock.instant();
        List<Evidence> evidence = gather(subscriptions, pasts, progress, now);
        Optional<String> doubt = plan.assumeOnline()
                ? Optional.empty()
                : NetworkGuard.doubt(evidence).or(() -> lostNetwork(evidence));
        if (doubt.isPresent()) {
            return new Run.Inconclusive(doubt.get());
        }
        List<Verdict> verdicts = evidence.stream()
                .map(one -> Classifier.judge(one, plan.policy(), now))
                .toList();
        return new Run.Conclusive(now, verdicts, fetcher.pauses());
    }

    /** One address says nothing about the network, so it always gets a verdict. */
    public Verdict judge(Subscription subscription, Past past) {
        Instant now = clock.instant();
        return Classifier.judge(
                gather(List.of(subscription), any -> past, symptom -> {}, now).get(0), plan.policy(), now);
    }

    /** What robots.txt says, without fetching it a second time. */
    public Robots.Rules robots(Address address) {
        return robots.rules(address, true).join();
    }

    private List<Evidence> gather(
            List<Subscription> subscriptions, Function<Subscription, Past> pasts, Progress progress, Instant now) {
        Evidence[] gathered = new Evidence[subscriptions.size()];
        List<Schedule.Task> tasks = new ArrayList<>();
        for (int position = 0; position < gathered.length; position++) {
            Subscription subscription = subscriptions.get(position);
            Address address = Address.parse(subscription.url()).orElse(null);
            if (address == null) {
                gathered[position] = new Evidence(subscription, pasts.apply(subscription), List.of(), false, List.of());
                progress.done(Reason.INVALID_URL);
            } else {
                tasks.add(new Schedule.Task(position, subscription, address, pasts.apply(subscription)));
            }
        }
        List<List<Schedule.Task>> hosts =
                Schedule.byHost(tasks, fetcher.network().hostInterval());
        List<CompletableFuture<List<Evidence>>> results = new ArrayList<>();
        for (int host = 0; host < hosts.size(); host++) {
            List<CompletableFuture<Evidence>> tried = new ArrayList<>();
            for (Schedule.Task task : hosts.get(host)) {
                tried.add(attempt(
                        task,
                        Schedule.delay(
                                plan.spread(),
                                host,
                                hosts.size(),
                                tried.size(),
                                hosts.get(host).size()),
                        now));
            }
            results.add(complete(tried, progress));
        }
        for (int host = 0; host < hosts.size(); host++) {
            Iterator<Evidence> evidence = results.get(host).join().iterator();
            hosts.get(host).forEach(task -> gathered[task.position()] = evidence.next());
        }
        return List.of(gathered);
    }

    private CompletableFuture<Evidence> attempt(Schedule.Task task, Duration delay, Instant now) {
        Request request = Request.listed(task.address()).after(delay);
        return new Tries(fetcher, task.subscription(), task.past(), FollowUps.reusable(task.past(), plan.policy(), now))
                .make(plan.robots() ? request.through(robots.gate()) : request);
    }

    /** Searches wait for all tries at their host, because none is made during an outage. */
    private CompletableFuture<List<Evidence>> complete(List<CompletableFuture<Evidence>> ofOneHost, Progress progress) {
        List<CompletableFuture<Evidence>> counted = new ArrayList<>();
        for (CompletableFuture<Evidence> tried : ofOneHost) {
            counted.add(tried.thenApply(evidence -> count(evidence, false, progress)));
        }
        return all(counted).thenCompose(tried -> {
            List<CompletableFuture<Evidence>> followed = new ArrayList<>();
            for (Evidence marked : Outages.mark(tried)) {
                followed.add(leads.follow(marked).thenApply(evidence -> count(evidence, true, progress)));
            }
            return all(followed);
        });
    }

    /** A failing feed counts as done only after its search. */
    private static Evidence count(Evidence evidence, boolean searched, Progress progress) {
        Reason symptom = Symptoms.of(evidence);
        if (symptom.strikes() == searched) {
            progress.done(symptom);
        }
        return evidence;
    }

    private Optional<String> lostNetwork(List<Evidence> evidence) {
        List<Observation> witnesses = NetworkGuard.witnesses(evidence);
        for (Observation before : witnesses) {
            Request again = Request.linked(before.trail().end(), before.trail().local());
            if (NetworkGuard.stillAnswers(
                    before, fetcher.fetch(again, Observations::of).join())) {
                return Optional.empty();
            }
        }
        return witnesses.isEmpty()
                ? Optional.empty()
                : Optional.of("hosts that answered earlier in the run no longer do");
    }

    private static <T> CompletableFuture<List<T>> all(List<CompletableFuture<T>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new))
                .thenApply(done -> futures.stream().map(CompletableFuture::join).toList());
    }
}
