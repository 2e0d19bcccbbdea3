package io.feedaudit.fetch.http;

import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.fetch.system.PrivateNetworks;
import io.feedaudit.fetch.system.Trust;
import java.time.Duration;

/** How this run reaches the web. {@code allowPrivate} lifts the rule of {@link PrivateNetworks}. */
public record Network(
        int workers,
        Duration timeout,
        Duration hostInterval,
        int maxRedirects,
        int maxBody,
        String userAgent,
        boolean allowPrivate,
        Proxies proxies,
        Trust trust,
        NameLookup names) {

    public static final String OWN_AGENT = "feed-audit";

    /** Whether the user has put a User-Agent of their own in place of the tool's name and version. */
    public boolean hasChosenAgent() {
        return !userAgent.startsWith(OWN_AGENT + "/") || userAgent.contains(" ");
    }

    public Network withHostInterval(Duration other) {
        return new Network(
                workers, timeout, other, maxRedirects, maxBody, userAgent, allowPrivate, proxies, trust, names);
    }

    /** For services that the user named, which may take their time and answer at length. */
    public Network patient(Duration leastTimeout, int leastBody) {
        Duration longer = timeout.compareTo(leastTimeout) > 0 ? timeout : leastTimeout;
        return new Network(
                workers,
                longer,
                hostInterval,
                maxRedirects,
                Math.max(maxBody, leastBody),
                userAgent,
                allowPrivate,
                proxies,
                trust,
                names);
    }
}
