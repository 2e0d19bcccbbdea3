package io.feedaudit.lists.table;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.WrittenAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;

/** YouTube's {@code subscriptions.csv}. Its header is in the account's language, so the rows tell it. */
public final class YoutubeTakeout {
    private YoutubeTakeout() {}

    /** Its first row has a channel's page and that channel's id, and no other address. */
    public static boolean recognises(List<Line> lines) {
        return firstRow(lines)
                .map(line -> List.of(line.text().split("[\\s\",;|]++", -1)))
                .filter(cells ->
                        cells.stream().filter(cell -> cell.contains("://")).count() == 1)
                .filter(cells -> channelIn(cells)
                        .filter(page -> cells.contains(page.group(1)))
                        .isPresent())
                .isPresent();
    }

    public static List<ListEntry> read(String text, Consumer<String> warnings) {
        List<Line> lines = Line.split(text);
        Line first = firstRow(lines).orElse(null);
        if (first == null) {
            return List.of();
        }
        char separator = separatorBesideThePage(first.text());
        List<ListEntry> found = new ArrayList<>();
        for (CsvRow row : new CsvText(text, separator).rows(lines)) {
            Optional<Matcher> page = channelIn(row.cells());
            if (page.isPresent()) {
                found.add(entry(row, page.get().group(), page.get().group(1)));
            } else if (!found.isEmpty() && !row.isBlank()) {
                warnings.accept(row.first()
                        .warning(WrittenAddress.skipped(
                                row.cells().stream()
                                        .filter(WrittenAddress::hasScheme)
                                        .toList(),
                                "it names no channel")));
            }
        }
        return found;
    }

    private static ListEntry entry(CsvRow row, String page, String id) {
        String title = row.cells().stream()
                .filter(cell -> !List.of("", page, id).contains(cell))
                .findFirst()
                .orElse("");
        return ListEntry.ofChannel(id, title, page, row.first().number(), row.removal());
    }

    /** A title may hold any of the separators unquoted. */
    private static char separatorBesideThePage(String row) {
        Matcher page = ListEntry.CHANNEL.matcher(row);
        if (!page.find()) {
            return ',';
        }
        String beside = row.substring(page.end()) + new StringBuilder(row.substring(0, page.start())).reverse();
        return (char) beside.chars()
                .filter(c -> CsvText.SEPARATORS.indexOf(c) >= 0)
                .findFirst()
                .orElse(',');
    }

    private static Optional<Line> firstRow(List<Line> lines) {
        return lines.stream().filter(line -> line.text().contains("://")).findFirst();
    }

    private static Optional<Matcher> channelIn(List<String> cells) {
        return cells.stream()
                .map(ListEntry.CHANNEL::matcher)
                .filter(Matcher::matches)
                .findFirst();
    }
}
