package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.EntryTraits;
import io.feedaudit.evidence.EntryTraits.Notice;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.text.Markup;
import io.feedaudit.text.Plain;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Boils a feed's entries down to what verdicts need, as they stream past. */
final class FeedBuilder {
    /** A date without a zone is read as UTC, and may be that far ahead. */
    private static final Duration ZONE_SLACK = Duration.ofHours(14);

    private static final int LONGEST_TITLE = 300;
    private static final int LONGEST_NAME = 120;
    private static final int LATEST_POSTS = 3;
    private static final Comparator<Post> NEWEST_FIRST = Comparator.comparing(
                    (Post post) -> requireNonNullElse(post.date(), Instant.MIN))
            .reversed();

    /** A notice may be repeated, or given in several languages. */
    private static final int MOST_NOTICES = 5;

    private static final Pattern MEDIA_TYPE = Pattern.compile("(?i)\\s*(audio|video)\\b");
    private static final Pattern MEDIA_FILE =
            Pattern.compile("(?i)[^?#]*\\.(mp[34]|m4[abv]|aac|og[agv]|opus|flac|wav|mov|webm|mkv)([?#]|$)");
    private static final Pattern LANGUAGE = Pattern.compile("(?!und|mul|mis|zxx)([a-z]{2,3})([-_,; ].*)?");

    private final Payload payload;
    private final BodyText body;
    private final Consumer<Entry> listener;
    private final Instant horizon;
    private final EntryHashes hashes = new EntryHashes();
    private final List<Post> latest = new ArrayList<>(LATEST_POSTS + 1);
    private final List<RawEntry> first = new ArrayList<>();
    private final List<Instant> dates = new ArrayList<>();
    private int entries;
    private long entriesHash;
    private boolean media;
    private String soleAuthor = "";

    private @Nullable RawEntry newest;
    private boolean newestIsLast = true;

    /** An entry's fields as they are written. {@code fullText} is the second, where it has a summary too. */
    record RawEntry(
            String id,
            String link,
            String title,
            String published,
            String updated,
            String author,
            String text,
            String fullText) {}

    /** The feed's own fields as they are written. */
    record Header(String title, String siteLink, String announced, FeedMetadata metadata) {}

    FeedBuilder(Payload payload, BodyText body, Consumer<Entry> listener) {
        this.body = body;
        this.payload = payload;
        this.listener = listener;
        this.horizon = payload.at().plus(ZONE_SLACK);
    }

    /** The date of publication comes first: site generators stamp every entry as updated at each build. */
    void add(RawEntry entry) {
        Instant date = Dates.parse(entry.published());
        if (date == null || date.isAfter(horizon)) {
            Instant other = Dates.parse(entry.updated());
            date = other == null ? date : other;
        }
        soleAuthor = entries++ == 0 || soleAuthor.equals(entry.author()) ? entry.author() : "";
        Instant posted = date == null || date.isAfter(horizon) ? null : date;
        newestIsLast = rank(entry.title(), posted);
        newest = newestIsLast ? entry : newest;
        if (posted != null) {
            dates.add(posted.isAfter(payload.at()) ? payload.at() : posted);
        }
        hashes.add(entry);
        entriesHash += EntryHashes.ofIdAndTitle(entry);
        if (first.size() < MOST_NOTICES) {
            first.add(entry);
        }
        listener.accept(new Entry(entry.id(), entry.link(), entry.title(), date));
    }

    /** An entry links this file. Either may be empty, and many a podcast states a wrong type. */
    void attach(String type, String url) {
        media = media
                || MEDIA_TYPE.matcher(type).lookingAt()
                || MEDIA_FILE.matcher(url).lookingAt();
    }

    /** Whether the next entry's text may be a notice. */
    boolean wantsText() {
        return entries < MOST_NOTICES || newestIsLast;
    }

    /** Whether the next entry may be the newest: it is the first, or the feed seems to list its oldest first. */
    boolean wantsFullText() {
        return newestIsLast;
    }

    int entries() {
        return entries;
    }

    Feed toFeed(String format, Header header, String complaint) {
        List<Post> posts = latest.stream().map(this::presentable).toList();
        FeedMetadata said = header.metadata();
        NoticePhrases phrases = new NoticePhrases(
                Markup.unescape(header.title()) + payload.address().host() + header.siteLink());
        return new Feed(
                format,
                body.charset().name(),
                plain(header.title(), LONGEST_TITLE),
                absolute(header.siteLink()),
                entries,
                hashes.toIds(),
                posts.isEmpty() ? null : posts.get(0).date(),
                absolute(header.announced()),
                payload.ending() == Payload.Ending.BROKE_OFF
                        ? "the body broke off"
                        : Plain.cut(Plain.line(body.complaint().isEmpty() ? complaint : body.complaint()), 200),
                payload.ending() == Payload.Ending.WHOLE,
                payload.hash(),
                payload.at(),
                posts,
                new FeedMetadata(
                        plain(said.author().isEmpty() ? soleAuthor : said.author(), LONGEST_NAME),
                        plain(said.podcastGuid(), LONGEST_NAME),
                        said.ended(),
                        language(said.language())),
                new EntryTraits(
                        media,
                        notice(header.title(), phrases),
                        entriesHash == 0 ? 1 : entriesHash,
                        Rhythm.of(dates),
                        forwarding(phrases)));
    }

    private Notice notice(String title, NoticePhrases phrases) {
        if (entries == 0 || entries > MOST_NOTICES) {
            return entries == 0 ? phrases.in(new RawEntry("", "", title, "", "", "", "", "")) : Notice.NONE;
        }
        List<Notice> kinds = first.stream()
                .map(phrases::in)
                .takeWhile(kind -> kind != Notice.NONE)
                .toList();
        return kinds.size() == entries ? kinds.get(0) : Notice.NONE;
    }

    private List<String> forwarding(NoticePhrases phrases) {
        return newest != null && phrases.saysItMoved(newest)
                ? EntryLinks.in(String.join(" > ", newest.title(), newest.fullText(), newest.text(), newest.link()))
                : List.of();
    }

    private static String language(String tag) {
        Matcher primary = LANGUAGE.matcher(tag.strip().toLowerCase(Locale.ROOT));
        return primary.matches() ? primary.group(1) : "";
    }

    /** Keeps the newest few; those without a date come last, in the feed's order. Returns whether this is the newest. */
    private boolean rank(String title, @Nullable Instant date) {
        boolean isNewest = latest.isEmpty() || NEWEST_FIRST.compare(new Post(title, date), latest.get(0)) < 0;
        latest.add(new Post(title, date));
        latest.sort(NEWEST_FIRST);
        latest.subList(Math.min(LATEST_POSTS, latest.size()), latest.size()).clear();
        return isNewest;
    }

    private Post presentable(Post post) {
        Instant date = post.date();
        return new Post(
                plain(post.title(), LONGEST_NAME), date != null && date.isAfter(payload.at()) ? payload.at() : date);
    }

    private static String plain(String text, int longest) {
        return Plain.cut(Plain.line(Markup.unescape(text)).strip(), longest);
    }

    /** Without any login, since history keeps these. */
    private String absolute(String link) {
        return link.isBlank()
                ? ""
                : payload.address().resolve(link).map(Address::withoutLogin).orElse("");
    }
}
