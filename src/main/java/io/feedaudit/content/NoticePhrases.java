package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.content.FeedBuilder.RawEntry;
import io.feedaudit.evidence.EntryTraits.Notice;
import io.feedaudit.text.Markup;
import io.feedaudit.text.Plain;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells an entry that gives notice about its own feed from a post, by the table in {@code notices.tsv}. */
final class NoticePhrases {
    /** A longer text is a post, whatever it mentions. */
    private static final int SHORT_TEXT = 400;

    private static final Pattern START = Pattern.compile("(?:^[^\\p{L}\\p{N}]*+|[.!:|\\]–—。！】] ?| - )");

    /** Programs and files are named like hosts. */
    static final String HOST =
            "(?!asp\\.net)(?:[a-z\\d-]{1,63}+\\.){1,5}(?!(?:js|ts|py|rb|css|md|html?|php|xml)\\b)[a-z]{2,}+\\b";

    private static final Map<String, String> PIECES = Map.of(
            "{end}", "(?= ?(?:$|[.!,:;(|–—]|- ))",
            "{name}", "(?<name>(?:[^\\s.!:]++ ){0,3}?)",
            "{address}", "(?:https?:|" + HOST + ")",
            "{place}", "(?:\\S+ )?(?:address|url|feed|site|website|blog|domain|home|location|place)\\b");

    private static final Pattern GAP = Pattern.compile("(?:<[^<>]*+>|[\\s\\h])++");
    private static final Pattern QUOTATION = Pattern.compile("[\"“„«][^\"“”«»]*+[\"“”»]|^\\[?(?:…|\\.\\.\\.).*+");
    private static final Pattern BLOCKQUOTE = Pattern.compile("(?is)<blockquote.*?(?:</blockquote>|\\z)");
    private static final Pattern COMMENT_TITLE =
            Tables.pattern("(?:re|by|comment on|kommentar zu|commentaire sur|comentario en)[: ]");
    private static final Pattern COMMENT_LINK = Tables.pattern("#comment-?\\d|[?&]showComment=");
    private static final Pattern BEARS_OUT =
            Tables.pattern("^$|https?:|" + HOST + "|\\b(?:feed|rss|blog|subscri|renew|member)");
    private static final Pattern ANY_FEEDS_NAME =
            Tables.pattern("the|this|our|my|we|i|rss|atom|old|main|public|personal|web|site|website|blog|podcast|news");

    private static final List<Phrase> TABLE =
            Tables.rows("notices.tsv").stream().map(Phrase::of).toList();

    private enum Place {
        ANY,
        TITLE,
        ALONE,
        FAREWELL
    }

    private record Phrase(Notice kind, Place place, Pattern pattern, boolean named) {
        static Phrase of(List<String> cells) {
            String expression = cells.get(2);
            for (Map.Entry<String, String> piece : PIECES.entrySet()) {
                expression = expression.replace(piece.getKey(), piece.getValue());
            }
            return new Phrase(
                    Notice.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                    Place.valueOf(cells.get(1).toUpperCase(Locale.ROOT)),
                    Tables.pattern(expression),
                    cells.get(2).contains("{name}"));
        }
    }

    /** A text, and where its sentences begin. */
    private record Sentences(String text, List<Integer> starts) {
        Sentences(String text) {
            this(text, START.matcher(text).results().map(MatchResult::end).toList());
        }
    }

    private final String ownNames;

    /** {@code ownNames} holds what the feed may call itself: its title and its hosts. */
    NoticePhrases(String ownNames) {
        this.ownNames = letters(ownNames);
    }

    /** What an entry says that says nothing else. */
    Notice in(RawEntry entry) {
        String text = entry.text().length() < FeedElements.LONGEST_TEXT ? ownWords(entry.text()) : null;
        return first(
                entry,
                text != null && text.length() <= SHORT_TEXT ? text : "",
                phrase -> phrase.place() != Place.FAREWELL);
    }

    /** Whether its title or the beginning of its text says so. */
    boolean saysItMoved(RawEntry entry) {
        return first(entry, Plain.cut(ownWords(entry.text()), SHORT_TEXT), phrase -> phrase.kind() == Notice.MOVED)
                != Notice.NONE;
    }

    private Notice first(RawEntry entry, String body, Predicate<Phrase> wanted) {
        Sentences title = new Sentences(Plain.cut(ownWords(entry.title()), SHORT_TEXT));
        Sentences text = new Sentences(body);
        if (COMMENT_TITLE.matcher(title.text()).lookingAt()
                || COMMENT_LINK.matcher(entry.link()).find()) {
            return Notice.NONE;
        }
        return TABLE.stream()
                .filter(wanted)
                .filter(phrase -> switch (phrase.place()) {
                    case ANY, FAREWELL -> holds(phrase, title) || holds(phrase, text);
                    case TITLE -> holds(phrase, title);
                    case ALONE ->
                        holds(phrase, title) && BEARS_OUT.matcher(entry.text()).find();
                })
                .map(Phrase::kind)
                .findFirst()
                .orElse(Notice.NONE);
    }

    private boolean holds(Phrase phrase, Sentences sentences) {
        Matcher found = phrase.pattern().matcher(sentences.text());
        return sentences.starts().stream()
                .anyMatch(
                        start -> found.region(start, sentences.text().length()).lookingAt()
                                && (!phrase.named() || isOwnName(requireNonNullElse(found.group("name"), ""))));
    }

    private boolean isOwnName(String name) {
        return Stream.of(name.split(" ", -1))
                .allMatch(word -> ANY_FEEDS_NAME.matcher(word).matches() || ownNames.contains(letters(word)));
    }

    /** Without markup, and without what it quotes. */
    private static String ownWords(String html) {
        String unquoted = BLOCKQUOTE.matcher(Markup.unescape(html)).replaceAll(" ");
        return QUOTATION.matcher(GAP.matcher(unquoted).replaceAll(" ").strip()).replaceAll("“”");
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("['’]s\\b|[^\\p{L}\\p{N}]", "");
    }
}
