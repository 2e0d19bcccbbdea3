package io.feedaudit.diagnose.crawl;

import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.UnknownFormatException;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for a page in a site's sitemaps, and in those that they name. */
final class Sitemaps {
    private static final int MOST_FILES = 20;

    private Sitemaps() {}

    /** Null if it was not found and some sitemap went unread. */
    static @Nullable Boolean list(List<Address> names, List<String> sitemaps, Reach reach, Fetcher fetcher) {
        Deque<FetchRequest> waiting = new ArrayDeque<>();
        sitemaps.forEach(url ->
                names.get(0).resolve(url).ifPresent(address -> waiting.add(FetchRequest.linked(address, reach))));
        Set<Address> asked = new HashSet<>();
        boolean allRead = true;
        while (!waiting.isEmpty() && asked.size() < MOST_FILES) {
            FetchRequest request = waiting.remove();
            if (!asked.add(request.address())) {
                continue;
            }
            FetchResult answer = fetcher.fetchNow(request);
            AbstractSiteMap parsed = parse(answer);
            allRead &=
                    parsed != null && !answer.body().capped() && answer.body().interruption() == null;
            if (parsed instanceof SiteMapIndex index) {
                index.getSitemaps().stream()
                        .limit(MOST_FILES)
                        .flatMap(inner -> Address.parse(inner.getUrl().toString()).stream())
                        .forEach(address -> waiting.add(
                                FetchRequest.linked(address, answer.trace().reach())));
            } else if (parsed instanceof SiteMap map
                    && map.getSiteMapUrls().stream()
                            .flatMap(entry -> Address.parse(entry.getUrl().toString()).stream())
                            .anyMatch(listed -> names.stream().anyMatch(listed::samePlace))) {
                return true;
            }
        }
        return (allRead && waiting.isEmpty()) ? false : null;
    }

    private static @Nullable AbstractSiteMap parse(FetchResult answer) {
        // The parser would unpack a further layer without any cap.
        if (!answer.succeeded()
                || (answer.body().bytes().length > 0 && answer.body().bytes()[0] == 0x1F)) {
            return null;
        }
        try {
            return new SiteMapParser(false, true)
                    .parseSiteMap(
                            answer.body().bytes(),
                            URI.create(answer.trace().end().withTarget("/").withoutLogin())
                                    .toURL());
        } catch (UnknownFormatException | IOException | RuntimeException unreadable) {
            return null;
        }
    }
}
