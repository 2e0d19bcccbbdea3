package io.feedaudit.diagnose.crawl;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Trace;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import io.feedaudit.fetch.Observations;
import io.feedaudit.fetch.Robots;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.text.Plain;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Fetches a page as it is today, and names what would keep CCBot from it. */
final class CrawlObstacles {
    private static final int MOST_REDIRECTS = 4;
    private static final int MOST_BYTES = 5 << 20;
    private static final int LEAST_TEXT = 200;

    private final Diagnosis diagnosis;
    private final List<String> obstacles = new ArrayList<>();

    private CrawlObstacles(Diagnosis diagnosis) {
        this.diagnosis = diagnosis;
    }

    /** Tells the diagnosis what it sees on the way. */
    static List<String> find(Address page, Network network, Clock clock, Diagnosis diagnosis) {
        CrawlObstacles search = new CrawlObstacles(diagnosis);
        // One byte more than CCBot keeps, to see whether there is more.
        try (Fetcher fetcher = new Fetcher(network.patient(Duration.ZERO, MOST_BYTES + 1), Map.of(), clock)) {
            // CCBot has no login.
            FetchResult answer = fetcher.fetchNow(FetchRequest.listed(page.withLogin("")));
            search.robots(answer.trace(), fetcher);
            search.answer(answer);
        }
        return search.obstacles;
    }

    private void robots(Trace trace, Fetcher fetcher) {
        Robots robots = new Robots(fetcher, "ccbot");
        Robots.Rules rules = robots.rules(trace.start(), Reach.ANYWHERE).join();
        boolean allowed = allows(rules, trace.start());
        for (Hop hop : trace.hops()) {
            allowed &= hop.address().equals(trace.start())
                    || allows(robots.rules(hop.address(), hop.reach()).join(), hop.address());
        }
        diagnosis.json().put("robots_allow_ccbot", allowed);
        diagnosis.say("robots.txt", allowed ? "allows CCBot" : "keeps CCBot out");

        List<String> sitemaps = rules.sitemaps();
        Reach reach = rules.trace().reach();
        Boolean listed = sitemaps.isEmpty()
                ? null
                : Sitemaps.list(List.of(trace.start(), trace.end()), sitemaps, reach, fetcher);
        diagnosis.put("sitemaps", sitemaps);
        diagnosis.json().put("in_sitemap", listed);
        diagnosis.say("Sitemaps", sitemaps);
        if (sitemaps.isEmpty()) {
            diagnosis.say("Sitemaps", "robots.txt names none, so only links lead to the page");
        } else {
            diagnosis.say(
                    "",
                    listed == null
                            ? "not all could be read, and the page is not in the rest"
                            : listed ? "the page is listed" : "the page is not listed");
        }
        if (Boolean.FALSE.equals(listed)) {
            obstacles.add("no sitemap lists the page, so only links lead to it");
        }
    }

    private boolean allows(Robots.Rules rules, Address address) {
        boolean allows = !rules.unreadable() && rules.allows(address);
        if (!allows) {
            obstacles.add(
                    rules.unreadable()
                            ? "robots.txt of " + address.host() + " cannot be read, which forbids everything"
                            : "robots.txt forbids CCBot to fetch " + address);
        }
        return allows;
    }

    private void answer(FetchResult answer) {
        Trace trace = answer.trace();
        long redirects = trace.hops().stream().filter(Hop::redirects).count();
        diagnosis.json().put("status", trace.status()).put("redirects", redirects);
        diagnosis.say(
                "Answer",
                (answer.failure() == null ? Integer.toString(trace.status()) : "none")
                        + (redirects == 0 ? "" : " after " + Plain.count(redirects, "redirect")));
        if (redirects > MOST_REDIRECTS) {
            obstacles.add("there are " + redirects + " redirects, and CCBot follows " + MOST_REDIRECTS);
        }
        if (trace.hops().stream().anyMatch(Hop::sentCookie)) {
            obstacles.add("the redirects set a cookie, and CCBot keeps none");
        }
        if (answer.body().bytes().length > MOST_BYTES) {
            obstacles.add("the body is over 5 MiB, and CCBot keeps only the first 5 MiB");
        }
        Observation seen = Observations.of(answer);
        if (!answer.succeeded()) {
            obstacles.add(answer.problem() + (trace.strained() ? ", which makes CCBot back off" : ""));
        } else if (seen.isPage(Page.Kind.CHALLENGE)) {
            obstacles.add("a bot challenge or a firewall stands in the way");
        } else if (seen.outcome() instanceof Page page
                && page.kind() != Page.Kind.DATA
                && page.textLength() < LEAST_TEXT) {
            obstacles.add("the HTML has almost no text (" + Plain.count(page.textLength(), "character")
                    + ") before scripts run, and CCBot runs no JavaScript");
        }
    }
}
