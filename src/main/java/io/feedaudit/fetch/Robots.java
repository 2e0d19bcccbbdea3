package io.feedaudit.fetch;

import static java.util.concurrent.CompletableFuture.completedFuture;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Trace;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.fetch.pacing.RequestPace;
import io.feedaudit.text.Plain;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each origin's robots.txt, fetched once and read as RFC 9309 says. */
public final class Robots {
    public static final String OWN_NAME = Network.OWN_AGENT;

    private static final int MOST_BYTES = 500 * 1024;

    /** Rules are kept for the whole run, so the long files share one allowance, in bytes. */
    private static final int SHORT_FILE = 8 * 1024;

    private final AtomicLong allowance = new AtomicLong(8 << 20);
    private final Fetcher fetcher;
    private final String agent;
    private final Map<String, CompletableFuture<Rules>> known = new ConcurrentHashMap<>();

    /** {@code agent} is the crawler's name in lower case. */
    public Robots(Fetcher fetcher, String agent) {
        this.fetcher = fetcher;
        this.agent = agent;
    }

    /**
     * One origin's rules.
     *
     * @param parsed null if there is no robots.txt, or it could not be read
     * @param failure set if nothing answered, or the rules could not be kept
     */
    public record Rules(
            @Nullable BaseRobotRules parsed,
            Trace trace,
            @Nullable Failure failure) {
        /** Why the address may not be fetched. A server in trouble forbids everything. */
        public Optional<Failure> refusal(Address address) {
            if (failure != null) {
                return Optional.of(failure);
            }
            if (trace.strained()) {
                return forbidden(
                        "the site's robots.txt answers " + trace.status() + ", which forbids everything for now");
            }
            if (crawlDelay().compareTo(RequestPace.LONGEST_WAIT) > 0) {
                return forbidden("the site's robots.txt asks for " + Plain.span(crawlDelay())
                        + " between requests, which is too long to wait");
            }
            return allows(address)
                    ? Optional.empty()
                    : forbidden("the site's robots.txt forbids this address, so it was not checked");
        }

        /** What the file itself says. */
        public boolean allows(Address address) {
            return parsed == null || parsed.isAllowed(address.withoutLogin());
        }

        public boolean unreadable() {
            return failure != null || trace.strained();
        }

        public Duration crawlDelay() {
            return Duration.ofMillis(parsed == null ? 0 : Math.max(0, parsed.getCrawlDelay()));
        }

        public List<String> sitemaps() {
            return parsed == null ? List.of() : parsed.getSitemaps();
        }

        private static Optional<Failure> forbidden(String why) {
            return Optional.of(new Failure(Failure.Fault.ROBOTS, why));
        }
    }

    /** For subscribed addresses. A host that does not answer is let through, so that its feed's own failure shows. */
    public FetchRequest.Gate gate() {
        return (address, reach) -> rules(address, reach)
                .thenApply(rules -> rules.failure() != null && rules.failure().fault() != Failure.Fault.ROBOTS
                        ? Optional.empty()
                        : rules.refusal(address));
    }

    public CompletableFuture<Rules> rules(Address address, Reach reach) {
        Address file = address.withLogin("").withTarget("/robots.txt");
        return known.computeIfAbsent(
                        file.toString(), key -> fetcher.fetch(FetchRequest.linked(file, reach), this::read))
                .thenCompose(rules -> {
                    // A stranger's link may have been refused where the user's own address is not.
                    Failure failure = rules.failure();
                    boolean refusedToAnother =
                            reach == Reach.ANYWHERE && failure != null && failure.fault() == Failure.Fault.OUT_OF_REACH;
                    return refusedToAnother
                            ? fetcher.fetch(FetchRequest.linked(file, reach), this::read)
                            : completedFuture(rules);
                });
    }

    private Rules read(FetchResult answer) {
        Trace trace = answer.trace();
        if (!answer.succeeded()) {
            Failure failure = answer.failure();
            return new Rules(
                    null, trace, failure != null && failure.fault() == Failure.Fault.BAD_REDIRECT ? null : failure);
        }
        byte[] bytes = answer.body().bytes();
        SimpleRobotRules parsed = new SimpleRobotRulesParser(Long.MAX_VALUE, 0)
                .parseContent(
                        trace.start().toString(),
                        Arrays.copyOf(bytes, Math.min(bytes.length, MOST_BYTES)),
                        "text/plain",
                        List.of(agent));
        long size = Stream.concat(
                        parsed.getRobotRules().stream().map(SimpleRobotRules.RobotRule::getPrefix),
                        parsed.getSitemaps().stream())
                .mapToLong(text -> text.length() + 16)
                .sum();
        if (size > SHORT_FILE && allowance.addAndGet(-size) < 0) {
            return new Rules(
                    null,
                    trace,
                    new Failure(
                            Failure.Fault.ROBOTS, "the site's robots.txt is too long to keep, so nothing was fetched"));
        }
        Rules rules = new Rules(parsed, trace, null);
        if (agent.equals(OWN_NAME) && rules.crawlDelay().compareTo(RequestPace.LONGEST_WAIT) <= 0) {
            fetcher.slowTo(trace.start().host(), rules.crawlDelay());
        }
        return rules;
    }
}
