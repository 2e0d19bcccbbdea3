package io.feedaudit.lists.text;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Newsboat's {@code urls}: an address, then tags and {@code "~Title"}. */
public final class NewsboatUrls {
    private static final Pattern WORD = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"?|\\S++");
    private static final Pattern FILTER = Pattern.compile("filter:[^:]*+:(?=\\S)");
    private static final Pattern OWN_SYNTAX = Pattern.compile("^\"?(query|exec|filter):|^\\S++\\s(.*\\s)?\"?~");

    private NewsboatUrls() {}

    public static boolean recognises(List<Line> lines) {
        return lines.stream().anyMatch(line -> OWN_SYNTAX.matcher(line.text()).find() && startsWithAddress(line));
    }

    /** A line that Newsboat could not use is read as plain text, since any list may be named {@code urls}. */
    public static List<ListEntry> read(String text, Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        for (Line line : Line.split(text)) {
            ListLimits.checkFeeds(found.size());
            found.addAll(
                    startsWithAddress(line) && !TextList.hasCommaAfterAddress(line)
                            ? List.of(entry(line))
                            : TextList.entries(line, warnings));
        }
        return found;
    }

    /** "Node.js: https://…" starts with a title. */
    public static boolean startsWithAddress(Line line) {
        Matcher word = WORD.matcher(line.text());
        if (!word.lookingAt()) {
            return false;
        }
        String first = meaning(word);
        int scheme = first.indexOf("://");
        return WrittenAddress.isAddress(first)
                && (scheme < 0
                        ? first.matches("(?s)(query|exec|filter):.*")
                                || !line.text().contains("://")
                        : first.substring(0, scheme).matches("(?is)(query|exec|filter):.*|(feed:)?[a-z][a-z0-9+.-]*"));
    }

    static ListEntry entry(Line line) {
        Matcher word = WORD.matcher(line.text());
        word.lookingAt();
        int group = word.group(1) == null ? 0 : 1;
        String url = meaning(word);
        Matcher filter = FILTER.matcher(word.group(group));
        // The script may make the feed from a page, so only the address's answer can be judged.
        boolean filtered = filter.lookingAt();
        int start = line.textStart() + word.start(group) + (filtered ? filter.end() : 0);
        int end = line.textStart() + word.end(group);
        String title = "";
        List<String> tags = new ArrayList<>();
        while (word.find() && !word.group().startsWith("#")) {
            String tag = meaning(word);
            if (tag.startsWith("~")) {
                title = tag.substring(1);
            } else if (!tag.isEmpty() && !tag.startsWith("!")) {
                tags.add(Passwords.mask(tag));
            }
        }
        return new ListEntry(
                new Subscription(
                        filtered ? FILTER.matcher(url).replaceFirst("") : url,
                        title,
                        tags,
                        "",
                        filtered,
                        ReaderSettings.NONE),
                line.number(),
                ListEntry.verbatim(start, end),
                line.removal());
    }

    private static String meaning(Matcher word) {
        return word.group(1) == null ? word.group() : word.group(1).replaceAll("\\\\(.)", "$1");
    }
}
