package io.feedaudit.lists.markdown;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.text.TextList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The columns of a Markdown table. */
final class MarkdownTable {
    private static final Pattern PIPE = Pattern.compile("(?<!\\\\)\\|");
    private static final Pattern RULE = Pattern.compile("\\|?+\\s*+:?-++:?\\s*+(\\|\\s*+:?-++:?\\s*+)++\\|?");

    private MarkdownTable() {}

    static boolean isRule(Line line) {
        return RULE.matcher(line.text()).matches();
    }

    /** The columns that are headed like a feed's address. Beside "RSS", "Feed" is the name. */
    static List<Integer> feedColumns(Line header) {
        List<String> cells = cells(header.text());
        List<Integer> all = IntStream.range(0, cells.size())
                .filter(column -> FeedLinkHint.isLabel(cells.get(column)))
                .boxed()
                .toList();
        List<Integer> telling = all.stream()
                .filter(column -> !cells.get(column).matches("(?i)\\W*feed\\W*"))
                .toList();
        return telling.isEmpty() ? all : telling;
    }

    static List<String> heads(Line header) {
        return cells(header.text()).stream().map(String::strip).toList();
    }

    static int columnOf(Line row, MarkdownLink link) {
        return cells(TextList.before(row, link.span().start(), row.text().length()))
                        .size()
                - 1;
    }

    static List<String> cells(String row) {
        return List.of(PIPE.split(row.startsWith("|") ? row.substring(1) : row, -1));
    }
}
