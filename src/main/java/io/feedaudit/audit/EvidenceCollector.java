package io.feedaudit.audit;

import io.feedaudit.audit.schedule.LastLooks;
import io.feedaudit.audit.schedule.Schedule;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PlatformSigns;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Robots;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.rules.PlatformComparison;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The main pass, the last looks and the searches of one run. */
final class EvidenceCollector {
    /** Fewer feeds make no outage, so the suffix list need not be loaded for them. */
    private static final int FEW_FEEDS = 5;

    private static final int STANDBY_HOSTS = 8;

    private final Fetcher fetcher;
    private final Robots robots;
    private final AuditOptions plan;
    private final Progress progress;

    private final Instant now;
    private final LeadFetcher leads;
    private final Map<FeedCheck, CompletableFuture<?>> followed = new ConcurrentHashMap<>();
    private final Set<FeedCheck> counted = ConcurrentHashMap.newKeySet();
    private @Nullable List<FeedCheck> standbyChecks;

    EvidenceCollector(Fetcher fetcher, Robots robots, AuditOptions plan, Progress progress, Instant now) {
        this.fetcher = fetcher;
        this.robots = robots;
        this.plan = plan;
        this.progress = progress;

        this.now = now;
        this.leads = new LeadFetcher(fetcher, robots, plan, progress, now);
    }

    /** In the order of the list; empty if the network went and did not come back. */
    Optional<List<Evidence>> gather(
            List<Subscription> subscriptions, Function<Subscription, Past> pasts, List<Subscription> standby) {
        Evidence[] gathered = new Evidence[subscriptions.size()];
        List<Schedule.Task> tasks = new ArrayList<>();
        for (int position = 0; position < gathered.length; position++) {
            Subscription subscription = subscriptions.get(position);
            Address address = Address.parse(subscription.url()).orElse(null);
            if (address == null) {
                gathered[position] = new Evidence(subscription, pasts.apply(subscription), List.of());
                progress.done(Reason.INVALID_URL);
            } else {
                tasks.add(new Schedule.Task(position, subscription, address, pasts.apply(subscription)));
            }
        }
        List<FeedCheck> checks = new ArrayList<>();
        List<List<FeedCheck>> platforms = mainPass(tasks, checks);
        LastLookRounds rounds =
                new LastLookRounds(checks, () -> standby(standby), plan, fetcher.scheduler(), progress, now);
        if (!rounds.run(() -> platforms.forEach(platform -> compare(platform, Set.of())))) {
            return Optional.empty();
        }
        progress.waiting("");
        Set<String> catchAlls = PlatformComparison.catchAlls(
                checks.stream().map(FeedCheck::evidence).toList());
        platforms.forEach(platform -> compare(platform, catchAlls));
        checks.forEach(this::follow);
        fetcher.scheduler().await(all(followed.values()));
        checks.forEach(check -> gathered[check.position()] = check.evidence());
        return Optional.of(List.of(gathered));
    }

    /** Adds a check for each task, and returns them by platform. Searches begin as soon as a platform is known not to be in an outage. */
    private List<List<FeedCheck>> mainPass(List<Schedule.Task> tasks, List<FeedCheck> checks) {
        Duration interval = fetcher.network().hostInterval();
        List<List<Schedule.Task>> hosts = Schedule.byHost(tasks, interval);

        List<List<CompletableFuture<FeedCheck>>> started = new ArrayList<>();
        for (int host = 0; host < hosts.size(); host++) {
            List<CompletableFuture<FeedCheck>> ofHost = new ArrayList<>();
            for (Schedule.Task task : hosts.get(host)) {
                FeedCheck check = check(task);
                checks.add(check);
                Duration delay = Schedule.delay(
                        plan.spread(),
                        host,
                        hosts.size(),
                        ofHost.size(),
                        hosts.get(host).size());
                ofHost.add(check.start(delay).thenApply(this::countUnlessFailing));
            }
            started.add(ofHost);
        }
        Map<String, List<CompletableFuture<FeedCheck>>> byPlatform = new LinkedHashMap<>();
        for (int host = 0; host < hosts.size(); host++) {
            String name = hosts.get(host).get(0).address().host();
            byPlatform
                    .computeIfAbsent(
                            tasks.size() < FEW_FEEDS ? name : Domains.platform(name), unused -> new ArrayList<>())
                    .addAll(started.get(host));
        }
        List<CompletableFuture<List<FeedCheck>>> platforms = byPlatform.values().stream()
                .map(platform -> all(platform)
                        .thenApply(done -> followEarly(
                                platform.stream().map(CompletableFuture::join).toList())))
                .toList();
        fetcher.scheduler().await(all(platforms));
        return platforms.stream().map(CompletableFuture::join).toList();
    }

    private List<FeedCheck> followEarly(List<FeedCheck> platform) {
        compare(platform, Set.of());
        platform.stream()
                .filter(check -> !LastLooks.isDeferred(check.evidence())
                        && !check.evidence().platform().outage())
                .forEach(this::follow);
        return platform;
    }

    private void compare(List<FeedCheck> platform, Set<String> catchAlls) {
        if (plan.secondLook()) {
            return;
        }
        List<PlatformSigns> found =
                PlatformComparison.of(platform.stream().map(FeedCheck::evidence).toList(), catchAlls);
        for (int n = 0; n < platform.size(); n++) {
            PlatformSigns others = found.get(n);
            platform.get(n).update(evidence -> evidence.among(others));
        }
    }

    private void follow(FeedCheck check) {
        if (!followed.containsKey(check)) {
            followed.put(check, leads.follow(check.evidence()).thenAccept(found -> {
                check.update(evidence -> found.among(evidence.platform()));
                count(check);
            }));
        }
    }

    /** Feeds that were removed as dead say nothing about the network or their platform. */
    List<CompletableFuture<FeedCheck>> ask(List<Subscription> unlisted, Function<Subscription, Past> pasts) {
        return tasks(unlisted, pasts)
                .map(task -> check(task).start(Duration.ZERO))
                .toList();
    }

    /** They need no witness. Their searches come last, so that they take no guesses from the list's own feeds. */
    List<Evidence> follow(List<CompletableFuture<FeedCheck>> unlisted) {
        fetcher.scheduler().await(all(unlisted));
        List<CompletableFuture<Evidence>> searched = unlisted.stream()
                .map(check -> leads.follow(check.join().evidence().testified(Attempt.Testimony.WAIVED)))
                .toList();
        fetcher.scheduler().await(all(searched));
        return searched.stream().map(CompletableFuture::join).toList();
    }

    private static Stream<Schedule.Task> tasks(List<Subscription> unlisted, Function<Subscription, Past> pasts) {
        return unlisted.stream()
                .flatMap(
                        feed -> Address.parse(feed.url())
                                .map(address -> new Schedule.Task(0, feed, address, pasts.apply(feed)))
                                .stream());
    }

    /** A failing feed counts as done only after its last look and its search. */
    private FeedCheck countUnlessFailing(FeedCheck check) {
        if (Symptoms.of(check.evidence()) == Reason.OK) {
            count(check);
        }
        return check;
    }

    private void count(FeedCheck check) {
        if (counted.add(check)) {
            progress.done(Symptoms.of(check.evidence()));
        }
    }

    private List<FeedCheck> standby(List<Subscription> others) {
        if (standbyChecks == null) {
            Set<String> hosts = new HashSet<>();
            List<CompletableFuture<FeedCheck>> asked = tasks(others, other -> Past.NONE)
                    .filter(task -> hosts.add(task.address().host()))
                    .limit(STANDBY_HOSTS)
                    .map(task -> check(task).start(Duration.ZERO))
                    .toList();
            standbyChecks = asked.stream().map(fetcher.scheduler()::await).toList();
        }
        return standbyChecks;
    }

    private FeedCheck check(Schedule.Task task) {
        return new FeedCheck(task, fetcher, plan.robots() ? robots.gate() : FetchRequest.Gate.OPEN, plan, now);
    }

    private static CompletableFuture<Void> all(Collection<? extends CompletableFuture<?>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new));
    }
}
