package io.feedaudit.diagnose.crawl;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.evidence.Address;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What Common Crawl holds of a page or a site, and what would keep CCBot from a page.
 *
 * @param crawls how many of the newest to look in
 */
public record Crawl(Address index, int crawls, CrawlAccess access, Consumer<String> warnings) {
    public static final String USUAL_INDEX = "https://index.commoncrawl.org";
    public static final String USUAL_DATA = "https://data.commoncrawl.org";

    private static final String NOTE =
            "Inclusion is per address and per crawl, and a crawl is only a sample of the web: a page with no obstacle may still be left out.";

    /** {@code failure} says why the capture that was asked for cannot be shown; the rest of the diagnosis stands. */
    public record Result(Diagnosis diagnosis, @Nullable String failure) {}

    /** Whether the index takes this for every address that starts so. */
    public static boolean isPrefix(Address address) {
        return address.target().endsWith("*");
    }

    /** Asks only the index. */
    public Result ofSite(Address prefix, int mostPages) {
        Diagnosis diagnosis = about("Site", prefix);
        try (CrawlIndex server = new CrawlIndex(index, access)) {
            CapturesSection.blocks(list(server.ofSite(prefix, crawls, mostPages), diagnosis), "", diagnosis);
        }
        return ended(diagnosis, null);
    }

    /** With {@code data}, also reads the newest capture that has the page from there. */
    public Result ofPage(Address page, @Nullable Address data) {
        Diagnosis diagnosis = about("Page", page);
        List<Capture> captures;
        try (CrawlIndex server = new CrawlIndex(index, access)) {
            captures = list(server.ofPage(page, crawls), diagnosis);
        }
        Capture newest = captures.stream().max(Capture.OLDEST_FIRST).orElse(null);
        // The newest is often a redirect from another spelling.
        Capture best = captures.stream()
                .filter(capture -> capture.status().equals("200"))
                .max(Capture.OLDEST_FIRST)
                .orElse(newest);
        String failure = data == null ? null : show(best, data, diagnosis);

        List<String> obstacles =
                new ArrayList<>(CrawlObstacles.find(page, access.network(), access.clock(), diagnosis));
        if (newest != null && newest.refused()) {
            obstacles.add("CCBot was refused with 403 at its newest capture, on " + newest.day());
        }
        diagnosis.put("obstacles", obstacles);
        diagnosis.say("Obstacles", obstacles.isEmpty() ? List.of("none found") : obstacles);
        String site = Shell.quote(page.withTarget("/*").withoutLogin());
        CapturesSection.blocks(captures, " For the whole site: feed-audit crawl " + site, diagnosis);
        return ended(diagnosis, failure);
    }

    private List<Capture> list(List<CrawlLookup> lookups, Diagnosis diagnosis) {
        CapturesSection.crawls(lookups, diagnosis);
        // A script that only counts captures would take a failure for an absence.
        lookups.stream()
                .filter(lookup -> lookup.error() != null)
                .forEach(
                        lookup -> warnings.accept("captures of " + lookup.id() + " may be missing: " + lookup.error()));
        return lookups.stream().flatMap(lookup -> lookup.captures().stream()).toList();
    }

    /** Returns why it could not. */
    private @Nullable String show(@Nullable Capture capture, Address data, Diagnosis diagnosis) {
        diagnosis.json().putNull("stored");
        if (capture == null) {
            diagnosis.say("Stored", "no capture was found to show");
            return null;
        }
        try {
            CapturesSection.stored(capture, CrawlArchive.read(capture, data, access), diagnosis);
            return null;
        } catch (IOException unreadable) {
            diagnosis.say("Stored", "unknown, since " + unreadable.getMessage());
            return Plain.line(
                    "cannot read the capture of " + capture.day() + " from " + data + ": " + unreadable.getMessage());
        }
    }

    private static Diagnosis about(String label, Address address) {
        Diagnosis diagnosis = new Diagnosis();
        diagnosis.put("url", address);
        diagnosis.say(label, address.toString());
        return diagnosis;
    }

    private static Result ended(Diagnosis diagnosis, @Nullable String failure) {
        diagnosis.put("note", NOTE);
        diagnosis.say("Note", NOTE);
        return new Result(diagnosis, failure);
    }
}
