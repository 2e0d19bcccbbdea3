package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Column;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.Reports;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Group;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run has to tell, the news first. The subject holds only counts, never text from a list or a feed, and no text
 * holds a token.
 *
 * @param result null if the run was inconclusive
 */
public record Notice(
        String subject,
        List<String> opening,
        List<Section> sections,
        List<String> closing,
        @Nullable AuditResult result) {
    /** A mail of this many is some 300 kB, which every server takes. */
    private static final int MOST_ITEMS = 1000;

    /** ntfy turns a longer message into an attachment. */
    private static final int SHORT_BYTES = 4000;

    public record Section(String heading, List<Item> items) {}

    public record Item(String name, String verdict, List<String> lines) {}

    static Notice of(Run.Inconclusive run) {
        return new Notice(
                "feed-audit: the run was inconclusive",
                TokenMask.mask("The run was " + run.explanation()).lines().toList(),
                List.of(),
                List.of(),
                null);
    }

    /**
     * @param news rows whose change is the one since the last notice
     * @param lastNotice when the run of that notice started; empty if there was none
     */
    static Notice of(AuditResult result, List<Row> news, String lastNotice, Path out) {
        List<Section> sections = new ArrayList<>();
        int room = MOST_ITEMS;
        for (Map.Entry<String, List<Row>> kind : Wording.byChange(news).entrySet()) {
            String words = kind.getKey();
            List<Item> items =
                    kind.getValue().stream().limit(room).map(Notice::item).toList();
            room -= items.size();
            if (!items.isEmpty()) {
                sections.add(new Section(
                        Character.toUpperCase(words.charAt(0)) + words.substring(1) + " ("
                                + kind.getValue().size() + ")",
                        items));
            }
        }
        List<String> closing = new ArrayList<>();
        if (news.size() > MOST_ITEMS) {
            closing.add("And " + (news.size() - MOST_ITEMS) + " more in " + Reports.HTML + ".");
        }
        closing.add(known(result, news));
        if (result.rows().stream().anyMatch(Row::isOpen)) {
            closing.add("To act on it: "
                    + Plain.line(Wording.command("review", out.toAbsolutePath().normalize())));
        }
        if (!news.isEmpty()) {
            return new Notice("feed-audit: " + Wording.changeCounts(news), List.of(), sections, closing, result);
        }
        String subject = "feed-audit: nothing new; " + result.where(Row::isDead).size() + " dead of "
                + Plain.count(result.rows().size(), "feed");
        String opening = "Nothing is new" + (lastNotice.isEmpty() ? "" : " since " + Wording.day(lastNotice)) + ".";
        return new Notice(subject, List.of(opening), sections, closing, result);
    }

    /** Every change in full. */
    public String text() {
        List<String> paragraphs = new ArrayList<>(opening);
        for (Section section : sections) {
            paragraphs.add(section.heading() + "\n"
                    + section.items().stream()
                            .map(item -> headline(item)
                                    + item.lines().stream()
                                            .map(line -> "\n  " + line)
                                            .collect(Collectors.joining()))
                            .collect(Collectors.joining("\n")));
        }
        return ending(paragraphs);
    }

    /** For a push message or a chat: the text if it is short, or else a line for each change, as many as fit. */
    String shortText() {
        String full = text();
        if (sections.isEmpty() || bytes(full) <= SHORT_BYTES) {
            return full;
        }
        int room = SHORT_BYTES - bytes(ending(List.of())) - 100;
        int left = 0;
        List<String> paragraphs = new ArrayList<>();
        for (Section section : sections) {
            StringBuilder lines = new StringBuilder(section.heading());
            room -= bytes(section.heading()) + 2;
            boolean begun = room >= 0;
            for (Item item : section.items()) {
                room -= bytes(headline(item)) + 1;
                if (room >= 0) {
                    lines.append('\n').append(headline(item));
                } else {
                    left++;
                }
            }
            if (begun) {
                paragraphs.add(lines.toString());
            }
        }
        paragraphs.add((left > 0 ? left + " more, and the details," : "The details") + " are in " + Reports.HTML + ".");
        return ending(paragraphs);
    }

    private String ending(List<String> paragraphs) {
        return Stream.concat(paragraphs.stream(), Stream.of(String.join("\n", closing)))
                        .collect(Collectors.joining("\n\n"))
                        .stripTrailing()
                + "\n";
    }

    private static String headline(Item item) {
        return "* " + item.name() + " (" + item.verdict() + ")";
    }

    private static Item item(Row row) {
        String title = row.listed().title();
        String address = shown(row.key().text(), 300);
        Verdict before = requireNonNull(row.change()).before();
        List<String> lines = Stream.of(
                        title.isEmpty() ? "" : address,
                        row.newAddress() == null ? "" : "-> " + shown(Column.NEW_URL.of(row), 300),
                        shown(Column.DETAIL.of(row), 1000))
                .filter(line -> !line.isEmpty())
                .toList();
        String was = before == null || before.reason() == row.reason()
                ? ""
                : "; was " + before.reason().word();
        return new Item(
                title.isEmpty() ? address : shown(title, 80),
                row.action().word() + ", " + row.reason().word() + was,
                lines);
    }

    private static String known(AuditResult result, List<Row> news) {
        Set<FeedKey> told = news.stream().map(Row::key).collect(Collectors.toSet());
        String counts = result.where(row -> row.isOpen() && !told.contains(row.key())).stream()
                .collect(Collectors.groupingBy(Row::group, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(group -> group.getValue()
                        + (group.getKey().compareTo(Group.REPLACE) <= 0 ? " to " : " ")
                        + group.getKey().heading().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", "));
        return (counts.isEmpty() ? "Nothing else to do" : "Already known: " + counts) + ", among "
                + Plain.count(result.rows().size(), "feed") + ".";
    }

    private static String shown(String strangers, int most) {
        return Plain.line(Plain.cut(TokenMask.mask(strangers), most));
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
