package io.feedaudit.testing;

import static io.feedaudit.testing.Facts.NOW;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.evidence.Route;
import io.feedaudit.evidence.Trace;
import io.feedaudit.verdict.Judgement;
import io.feedaudit.verdict.Note;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short ways to write down feeds and attempts, for tables. */
public final class Sketch {
    private static final Pattern FEED = Pattern.compile("(.*?) *(?:\\[(.*)])?((?: \\w+=\\S*)*)");

    private Sketch() {}

    /**
     * As in {@code Ann's Blog [c b a] age=400 author=Ann_Lee}: the title, the entries newest first, and the age of the newest in days.
     * Without entries in brackets it has three of its own.
     */
    public static Feed feed(String sketch) {
        Matcher parts = FEED.matcher(sketch);
        assertThat(parts.matches()).isTrue();
        Map<String, String> facts = new HashMap<>();
        for (String fact : parts.group(3).strip().split(" ", -1)) {
            facts.put(fact.split("=", 2)[0], fact.substring(fact.indexOf('=') + 1));
        }
        String entries = parts.group(2) == null ? "%1$d-1 %1$d-2 %1$d-3".formatted(sketch.hashCode()) : parts.group(2);
        long[] ids = Stream.of(entries.split(" ", -1))
                .filter(id -> !id.isEmpty())
                .mapToLong(EntryIds::hash)
                .toArray();
        String age = facts.getOrDefault("age", "1");
        return new Feed(
                "RSS 2.0",
                "UTF-8",
                parts.group(1),
                facts.getOrDefault("site", "https://blog.test/"),
                ids.length,
                new EntryIds(ids, new int[0]),
                age.isEmpty() ? null : daysAgo(Integer.parseInt(age)),
                facts.getOrDefault("announces", ""),
                facts.getOrDefault("complaint", ""),
                !facts.containsKey("cut"),
                1,
                daysAgo(Integer.parseInt(facts.getOrDefault("read", "0"))),
                List.of(),
                new FeedMetadata(
                        facts.getOrDefault("author", "").replace('_', ' '),
                        facts.getOrDefault("guid", ""),
                        facts.containsKey("ended"),
                        facts.getOrDefault("lang", "")),
                new EntryTraits(
                        facts.containsKey("audio"),
                        EntryTraits.Notice.valueOf(facts.getOrDefault("notice", "NONE")),
                        facts.containsKey("unhashed") ? 0 : entries.hashCode(),
                        Rhythm.UNKNOWN,
                        List.of()));
    }

    /** No past for null. */
    public static Past past(String feed) {
        return feed == null ? Past.NONE : Facts.worked(feed(feed));
    }

    public static Past struck(Past past, int strikes) {
        return Facts.past(
                new Past.Streak(strikes, daysAgo(7 * strikes), daysAgo(7), null, false),
                past.lastWorked() == null ? null : daysAgo(7 * strikes + 21),
                past.reading(),
                "f".repeat(strikes),
                5);
    }

    public static Instant daysAgo(int days) {
        return NOW.minus(Duration.ofDays(days));
    }

    /** A status, {@code feed}, or the name of a fault or of a kind of page. */
    public static Observation seen(String url, String what) {
        if (what.equals("feed")) {
            return Facts.works(url, feed("Ann"));
        }
        if (what.matches("\\d+")) {
            return Facts.answers(url, Integer.parseInt(what));
        }
        return Stream.of(Page.Kind.values()).anyMatch(kind -> kind.name().equals(what))
                ? Facts.seen(url + " 200", Page.of(Page.Kind.valueOf(what)))
                : Facts.fails(url, Failure.Fault.valueOf(what));
    }

    /** Several of {@link #seen}, a space between them. */
    public static Observation[] tries(String url, String words) {
        return Stream.of(words.split(" ", -1)).map(word -> seen(url, word)).toArray(Observation[]::new);
    }

    public static Observation by(Route route, Observation seen) {
        return ending(seen, new Trace.LastRequest(route, seen.trace().last().span(), "", ""));
    }

    public static Observation ending(Observation seen, Trace.LastRequest last) {
        Trace trace = seen.trace();
        return new Observation(
                new Trace(
                        trace.start(),
                        trace.end(),
                        trace.hops(),
                        trace.validators(),
                        trace.retryAfter(),
                        trace.at(),
                        trace.millis(),
                        last),
                seen.outcome());
    }

    public static Observation changed(Observation seen, boolean retryAfter, long millis, boolean cookieAfterFirstHop) {
        Trace trace = seen.trace();
        List<Hop> hops = trace.hops().stream()
                .map(hop -> new Hop(
                        hop.address(),
                        hop.status(),
                        hop.millis(),
                        hop.local(),
                        cookieAfterFirstHop && !hop.equals(trace.hops().get(0)),
                        null))
                .toList();
        return new Observation(
                new Trace(
                        trace.start(),
                        trace.end(),
                        hops,
                        trace.validators(),
                        retryAfter,
                        trace.at(),
                        millis,
                        trace.last()),
                seen.outcome());
    }

    public static Attempt attempt(Attempt.Kind kind, Observation seen, Attempt.Testimony testimony) {
        return new Attempt(kind, RequestStyle.NONE, seen, testimony);
    }

    /** The action, the reason and the notes, but for the one that {@code isDead} shows, in lower case. */
    public static String outcome(Judgement judged) {
        return Stream.concat(
                        Stream.of(judged.verdict().action(), judged.verdict().reason()),
                        judged.verdict().notes().stream().filter(note -> note != Note.Sign.WOULD_BE_DROPPED))
                .map(part -> part.toString().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }

    public static Lead homePageDeclaring(String feed) {
        Page page = new Page(Page.Kind.ORDINARY, List.of(Facts.address(feed)), List.of(), null, 100, "", "");
        return new Lead(Lead.Source.HOME_PAGE, null, Facts.seen("https://blog.test/ 200", page));
    }
}
