package io.feedaudit.lists.markdown;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.text.Edit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes one link out of a line that stays, with its label, its own brackets and one separator. */
final class LinkRemoval {
    private static final String SEPARATOR = "[ \\t]*+(?:[,;/·•&，、]|\\\\?\\||<br ?/?>|\\b(?:and|or)\\b)?+[ \\t]*+";
    private static final Pattern AFTER = Pattern.compile(SEPARATOR);
    private static final Pattern BEFORE = Pattern.compile(SEPARATOR + "$");
    private static final Pattern LABEL =
            Pattern.compile("(?i)[*_]*+\\b(?:rss|atom|feed)(?: feed| url)?[*_]*+[:：][*_]*+[ \\t]*+$");
    private static final int MOST_BEFORE = 30;

    private LinkRemoval() {}

    /** With the separator after it if it is the {@code first} of its kind, and otherwise with the one before. */
    static Edit of(Line line, MarkdownLink link, boolean first, boolean inTable) {
        return of(line, link.span(), first, inTable);
    }

    /** Null if words stand between them, which have to stay. */
    static @Nullable Edit ofAll(Line line, List<MarkdownLink> links) {
        boolean adjoin = IntStream.range(1, links.size())
                .allMatch(n -> of(line, links.get(n), false, false).start()
                        <= links.get(n - 1).span().end());
        return adjoin
                ? of(
                        line,
                        Edit.remove(
                                links.get(0).span().start(),
                                links.get(links.size() - 1).span().end()),
                        false,
                        false)
                : null;
    }

    private static Edit of(Line line, Edit span, boolean first, boolean inTable) {
        String text = line.text();
        int start = Math.max(0, Math.min(text.length(), span.start() - line.textStart()));
        int end = span.end() - line.textStart();
        if (end > text.length()) {
            return span;
        }
        start = startOf(LABEL, text, start);
        while (start > 0
                && end < text.length()
                && List.of("()", "[]", "（）").contains("" + text.charAt(start - 1) + text.charAt(end))) {
            start--;
            end++;
        }
        Matcher after = AFTER.matcher(text).region(end, text.length());
        int right = after.lookingAt() && !(inTable && endsCell(after.group())) ? after.end() : end;
        int left = startOf(BEFORE, text, start);
        left = inTable && endsCell(text.substring(left, start)) ? start : left;
        boolean more = right > end && right < text.length() && ")]）".indexOf(text.charAt(right)) < 0;
        return more && (first || left == start)
                ? Edit.remove(line.textStart() + start, line.textStart() + right)
                : Edit.remove(line.textStart() + left, line.textStart() + end);
    }

    private static int startOf(Pattern ending, String text, int end) {
        Matcher found =
                ending.matcher(text).region(Math.max(0, end - MOST_BEFORE), end).useTransparentBounds(true);
        return found.find() ? found.start() : end;
    }

    private static boolean endsCell(String separator) {
        return separator.strip().equals("|");
    }
}
