package io.feedaudit.verdict;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one attempt shows, and which of several is to be believed. */
public final class Symptoms {
    /** A login, payment, a proxy's or a network's login, a newer protocol, or the law. */
    private static final Set<Integer> REFUSALS = Set.of(401, 402, 403, 407, 426, 451, 505, 511);

    /** Of the 4xx, only these are about the request or the feed, and not about who asks. */
    private static final Set<Integer> NO_REFUSALS = Set.of(400, 404, 408, 410, 429);

    /** The root or a language's folder, perhaps by the name of its file. */
    private static final Pattern HOME =
            Pattern.compile("(?i)/([a-z]{2}([-_][a-z]{2})?(/|$))?((index|default|home)(\\.(html?|php|aspx?))?/?)?");

    private Symptoms() {}

    /** {@link Reason#OK} for any feed, {@link Reason#MALFORMED} for one under an error status, {@link Reason#EMPTY} for a
     * server that has no entries to give, otherwise the kind of failure. */
    public static Reason of(Observation seen, boolean scraped) {
        if (seen.outcome() instanceof Failure failure) {
            return switch (failure.fault()) {
                case NO_SUCH_HOST -> Reason.NO_SUCH_HOST;
                case REFUSED, NO_ROUTE -> Reason.UNREACHABLE;
                case TIMEOUT -> Reason.TIMEOUT;
                case LOOKUP, BROKEN, GATEWAY -> Reason.SERVER_ERROR;
                case TLS, CERTIFICATE_DATE -> Reason.TLS_ERROR;
                case BAD_REDIRECT -> LoginPages.liesOnTheWay(seen.trace()) ? Reason.BLOCKED : Reason.BAD_REDIRECT;
                case OUT_OF_REACH, MACHINE, PROXY, PROXY_LOGIN -> Reason.BLOCKED;
                case PAUSED, BUDGET -> Reason.RATE_LIMITED;
                case ROBOTS -> Reason.ROBOTS;
            };
        }
        Trace trace = seen.trace();
        int status = trace.status();
        if (seen.feed() != null || (scraped && trace.succeeded())) {
            return Reason.OK;
        }
        if (seen.outcome() instanceof Feed feed && feed.entries() > 0) {
            return Reason.MALFORMED;
        }
        // WordPress gives the feed of a blog without posts a 404.
        if (status == 204 || (status == 404 && seen.outcome() instanceof Feed)) {
            return Reason.EMPTY;
        }
        if (status == 429 || (status == 503 && trace.retryAfter())) {
            return Reason.RATE_LIMITED;
        }
        if (REFUSALS.contains(status)
                || isAFirewallStatus(status)
                || seen.isPage(Page.Kind.CHALLENGE)
                || LoginPages.standsIn(seen)) {
            return Reason.BLOCKED;
        }
        if (trace.succeeded()) {
            return seen.isPage(Page.Kind.PARKED) ? Reason.PARKED : Reason.NOT_A_FEED;
        }
        return status == 410 ? Reason.GONE : status == 404 ? Reason.NOT_FOUND : Reason.SERVER_ERROR;
    }

    public static Reason of(Evidence evidence) {
        Observation seen = observation(evidence);
        return seen == null
                ? Reason.INVALID_URL
                : of(seen, evidence.subscription().scraped());
    }

    /** What firewalls say to a client that they do not like. Such a refusal often depends on how one asks. */
    public static boolean isAFirewallStatus(int status) {
        return (status / 100 == 4 || status == 999) && !NO_REFUSALS.contains(status) && !REFUSALS.contains(status);
    }

    /** Whether this failure may as well be a wall that no table knows, since nothing in it shows a dead site. */
    public static boolean isUnknown(Observation seen, Evidence evidence) {
        return seen.fault() == Failure.Fault.BROKEN
                || (of(seen, evidence.subscription().scraped()) == Reason.NOT_A_FEED
                        && !seen.isPage(Page.Kind.DEAD)
                        && !leadsHome(seen, evidence));
    }

    /** Whether the site, or its platform, sends those who ask for the feed to its home page. */
    private static boolean leadsHome(Observation seen, Evidence evidence) {
        Address start = seen.trace().start();
        Address end = seen.trace().end();
        Feed known = evidence.past().feed();
        return seen.isPage(Page.Kind.ORDINARY)
                && !Spellings.bare(end.withoutLogin()).equals(Spellings.bare(start.withoutLogin()))
                && Stream.of(
                                start.withTarget(FeedScope.homeOf(start)).withoutLogin(),
                                evidence.subscription().siteUrl(),
                                known == null ? "" : known.siteLink())
                        .flatMap(home -> Address.parse(home).stream())
                        .anyMatch(home -> isRootOfItsSite(end, home)
                                || Spellings.bare(home.withoutLogin()).equals(Spellings.bare(end.withoutLogin())));
    }

    /** Another host of the same domain may be the site's gate. */
    private static boolean isRootOfItsSite(Address page, Address home) {
        String host = page.host().replaceFirst("^www\\.", "");
        return HOME.matcher(page.target()).matches() && ("." + home.host()).endsWith("." + host);
    }

    /** Null if it has never been checked. */
    public static @Nullable Reason lastReason(Past past) {
        Gist last = Gist.lastOf(past);
        return last == null ? null : last.reason();
    }

    public static @Nullable Observation observation(Evidence evidence) {
        Attempt believed = believed(evidence);
        return believed == null ? null : believed.observation();
    }

    /** Null if nothing was asked. An address without a scheme has attempts under both, and the milder outcome counts. */
    public static @Nullable Attempt believed(Evidence evidence) {
        if (evidence.attempts().size() == 1) {
            return evidence.attempts().get(0);
        }
        boolean scraped = evidence.subscription().scraped();
        Comparator<Observation> belief = Comparator.comparing(Symptoms::reachedAServer)
                .thenComparingInt(seen -> -of(seen, scraped).weight().gravity())
                .thenComparing(seen -> isUnknown(seen, evidence));
        return Stream.of(true, false)
                .flatMap(secure -> Stream.ofNullable(believed(under(secure, evidence), evidence)))
                .max(Comparator.comparing(Attempt::observation, belief))
                .orElse(null);
    }

    /** The attempt before this one at the same address. */
    public static @Nullable Attempt before(Attempt attempt, Evidence evidence) {
        List<Attempt> alike = under(attempt.observation().trace().start().secure(), evidence);
        int place = alike.lastIndexOf(attempt);
        return place > 0 ? alike.get(place - 1) : null;
    }

    /** Whether the believed failure weighs more or less than the one before it. */
    public static boolean disagree(Evidence evidence) {
        Attempt last = requireNonNull(believed(evidence));
        Attempt before = before(last, evidence);
        return before != null
                && !confirms(last.observation(), before.observation())
                && of(before.observation(), false).weight()
                        != of(last.observation(), false).weight();
    }

    /** Only a last look asks the resolver why a lookup failed. */
    public static boolean confirms(Observation later, Observation earlier) {
        return earlier.lostConnection()
                && (later.fault() == earlier.fault()
                        || (later.fault() == Failure.Fault.NO_SUCH_HOST && earlier.fault() == Failure.Fault.LOOKUP));
    }

    /** The last, unless an earlier one says more: a later failure may be only the answer to the other User-Agent. */
    private static @Nullable Attempt believed(List<Attempt> attempts, Evidence evidence) {
        Attempt believed = null;
        int most = 0;
        for (Attempt attempt : attempts) {
            Observation seen = attempt.observation();
            int says = switch (of(seen, evidence.subscription().scraped())) {
                case OK -> 4;
                case MALFORMED -> 3;
                case EMPTY -> 2;
                case BLOCKED -> seen.lostConnection() ? 0 : 2;
                case NOT_A_FEED -> isUnknown(seen, evidence) ? 1 : 0;
                default -> 0;
            };
            if (says >= most) {
                believed = attempt;
                most = says;
            }
        }
        return believed;
    }

    private static List<Attempt> under(boolean secure, Evidence evidence) {
        return evidence.attempts().stream()
                .filter(attempt -> attempt.observation().trace().start().secure() == secure)
                .toList();
    }

    /** A closed port or another site's certificate says only that the site does not use this scheme. */
    private static boolean reachedAServer(Observation seen) {
        Failure.Fault fault = seen.fault();
        return fault != Failure.Fault.REFUSED
                && fault != Failure.Fault.TLS
                && fault != Failure.Fault.BROKEN
                && fault != Failure.Fault.GATEWAY;
    }
}
