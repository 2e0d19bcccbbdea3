package io.feedaudit.content;

import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.FeedMetadata;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks a feed's facts out of a stream of XML events. It needs no sound nesting, so both XML readers feed it. */
final class FeedElements {
    static final int LONGEST_TEXT = 2048;

    private enum Field {
        TITLE,
        LINK,
        ID,
        PUBLISHED,
        UPDATED,
        ANNOUNCED,
        AUTHOR,
        PODCAST_GUID,
        COMPLETE,
        LANGUAGE,
        TEXT,
        FULL_TEXT
    }

    /** An element's attributes by name, with their prefix. */
    interface Attributes {
        @Nullable
        String get(String name);

        default String first(String... names) {
            return Stream.of(names)
                    .flatMap(name -> Stream.ofNullable(get(name)))
                    .findFirst()
                    .orElse("");
        }
    }

    private final FeedBuilder builder;
    private final String root;
    private final String rootPrefix;
    private final boolean atomNamespace;
    private final String rootLanguage;
    private final Map<Field, String> header = new EnumMap<>(Field.class);
    private final Map<Field, String> entry = new EnumMap<>(Field.class);

    private final StringBuilder text = new StringBuilder();

    private boolean inEntry;
    private boolean sawChannel;
    private @Nullable Field field;
    private String fieldName = "";
    private String skipping = "";

    /** The other arguments are the root element's. */
    FeedElements(FeedBuilder builder, String rootPrefix, String root, String namespace, Attributes attributes) {
        this.root = root;
        this.atomNamespace = namespace.toLowerCase(Locale.ROOT).contains("atom");
        this.builder = builder;
        this.rootPrefix = rootPrefix;
        this.rootLanguage = attributes.first("xml:lang");
    }

    static boolean isRoot(String name) {
        return name.equals("rss") || name.equals("feed") || name.equals("rdf");
    }

    /** {@code name} is the local name in lower case. */
    void start(String prefix, String name, Attributes attributes) {
        boolean own = isOwn(prefix);
        if (own && (name.equals("item") || name.equals("entry"))) {
            finish();
            inEntry = true;
            return;
        }
        if (!skipping.isEmpty()) {
            // Atom's XHTML has its links as elements. An entry without a title is known by its text, which must not
            // change.
            if (name.equals("a") && inText() && wantsText() && entry.containsKey(Field.TITLE)) {
                text("<a href='" + attributes.first("href") + "'>");
            }
            return;
        }
        if (fieldName.equals("author")) {
            // Atom's author has a name among other things.
            skipping = name.equals("name") ? "" : name;
            return;
        }
        switch (name) {
            case "channel" -> sawChannel = true;
            case "description", "content", "encoded", "summary" -> body(prefix, name, attributes);
            // These hold titles, links and dates that belong to something else.
            case "source", "image", "textinput", "liveitem" -> skipping = name;
            case "enclosure" -> attach(attributes);
            case "videoid" -> builder.attach(inEntry && prefix.equals("yt") ? "video" : "", "");
            case "language" -> capture(Field.LANGUAGE, name);
            case "title" -> capture(own ? Field.TITLE : null, name);
            case "guid", "id" -> capture(own ? Field.ID : prefix.equals("podcast") ? Field.PODCAST_GUID : null, name);
            case "author", "creator" -> author(name);
            case "complete" -> capture(prefix.equals("itunes") ? Field.COMPLETE : null, name);
            case "link" -> link(own, attributes);
            case "pubdate", "published", "issued", "date", "created", "publicationdate" ->
                capture(Field.PUBLISHED, name);
            case "updated", "modified" -> capture(Field.UPDATED, name);
            case "new-feed-url" -> capture(Field.ANNOUNCED, name);
            default -> {}
        }
    }

    void end(String prefix, String name) {
        if ((name.equals("item") || name.equals("entry")) && isOwn(prefix)) {
            finish();
        } else if (name.equals(skipping)) {
            skipping = "";
            if (inText()) {
                store();
            }
        } else if (name.equals(fieldName)) {
            store();
        }
    }

    boolean wantsText() {
        return field != null && (skipping.isEmpty() || inText()) && text.length() < LONGEST_TEXT;
    }

    private boolean inText() {
        return field == Field.TEXT || field == Field.FULL_TEXT;
    }

    void text(String piece) {
        text.append(piece, 0, Math.min(piece.length(), LONGEST_TEXT));
    }

    /** Ends the open entry, if any. */
    private void finish() {
        store();
        skipping = "";
        if (inEntry) {
            builder.add(new FeedBuilder.RawEntry(
                    of(entry, Field.ID),
                    of(entry, Field.LINK),
                    of(entry, Field.TITLE),
                    of(entry, Field.PUBLISHED),
                    of(entry, Field.UPDATED),
                    of(entry, Field.AUTHOR),
                    of(entry, Field.TEXT),
                    of(entry, Field.FULL_TEXT)));
            entry.clear();
            inEntry = false;
        }
    }

    /** A root of the right name is not enough: RDF has other uses, and APIs call their errors a feed. */
    private boolean isFeed() {
        return sawChannel
                || builder.entries() > 0
                || (root.equals("feed") && (atomNamespace || header.containsKey(Field.TITLE)));
    }

    /** Ends the reading. {@code version} is the format as ROME names it, or empty. Null if this is no feed. */
    @Nullable
    Feed toFeed(String version, String complaint) {
        finish();
        return !isFeed()
                ? null
                : builder.toFeed(
                        !version.isEmpty() ? version : root.equals("feed") ? "Atom" : "RSS",
                        new FeedBuilder.Header(
                                of(header, Field.TITLE),
                                of(header, Field.LINK),
                                of(header, Field.ANNOUNCED),
                                new FeedMetadata(
                                        of(header, Field.AUTHOR),
                                        of(header, Field.PODCAST_GUID),
                                        of(header, Field.COMPLETE).equalsIgnoreCase("yes"),
                                        header.getOrDefault(Field.LANGUAGE, rootLanguage))),
                        complaint);
    }

    private boolean isOwn(String prefix) {
        return prefix.isEmpty() || prefix.equals(rootPrefix) || prefix.equals("rss");
    }

    private void link(boolean own, Attributes attributes) {
        String href = own ? attributes.get("href") : null;
        if (href == null) {
            capture(own ? Field.LINK : null, "link");
            return;
        }
        String rel = attributes.get("rel");
        if ("enclosure".equals(rel)) {
            attach(attributes);
        }
        if ((rel == null || rel.equals("alternate")) && href.length() <= LONGEST_TEXT) {
            (inEntry ? entry : header).putIfAbsent(Field.LINK, href.strip());
        }
    }

    /** An entry's text, in which no element is the feed's own. It is kept only where it can tell something. */
    private void body(String prefix, String name, Attributes attributes) {
        if (name.equals("content")) {
            attach(attributes);
        }
        if (inEntry && !prefix.equals("media") && (builder.wantsText() || !entry.containsKey(Field.TITLE))) {
            capture(entry.containsKey(Field.TEXT) && builder.wantsFullText() ? Field.FULL_TEXT : Field.TEXT, name);
        }
        skipping = name;
    }

    private void attach(Attributes attributes) {
        if (inEntry) {
            builder.attach(
                    attributes.first("medium", "type", "enc:type"),
                    attributes.first("url", "href", "src", "rdf:resource"));
        }
    }

    /** Only the first author counts, and what stands inside a further one is not the feed's. */
    private void author(String name) {
        capture(Field.AUTHOR, name);
        skipping = field == null ? name : "";
    }

    private void capture(@Nullable Field next, String name) {
        store();
        if (next != null && !(inEntry ? entry : header).containsKey(next)) {
            field = next;
            fieldName = name;
        }
    }

    private void store() {
        if (field != null) {
            String value = text.toString().strip();
            if (!value.isEmpty()) {
                (inEntry ? entry : header).put(field, value);
            }
            text.setLength(0);
            field = null;
            fieldName = "";
        }
    }

    private static String of(Map<Field, String> fields, Field field) {
        return fields.getOrDefault(field, "");
    }
}
