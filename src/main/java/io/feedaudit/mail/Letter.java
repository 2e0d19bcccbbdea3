package io.feedaudit.mail;

import io.feedaudit.report.Column;
import io.feedaudit.report.Digest;
import io.feedaudit.report.Reports;
import io.feedaudit.report.Templates;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Run;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the mail says. The subject holds only counts, never text from a list or a feed. */
public final class Letter {
    private static final int MOST_FEEDS = 50;

    final String subject;
    final String text;
    final String html;

    /** {@code dead_feeds.csv}; empty if the run wrote none. */
    final byte[] attachment;

    private record Item(String name, String url, String reason, String detail, String newUrl) {}

    private record Section(String heading, List<Item> items, int more) {}

    private Letter(String subject, List<String> opening, List<Section> sections, byte[] attachment) {
        this.subject = "feed-audit: " + subject;
        this.text = text(opening, sections);
        this.html = html(opening, sections);
        this.attachment = attachment;
    }

    public static Letter of(Run.Inconclusive run) {
        return new Letter(
                "the run was inconclusive",
                ("The run was " + run.explanation()).lines().toList(),
                List.of(),
                new byte[0]);
    }

    public static Letter of(AuditResult run, Path cleanedList, byte[] deadCsv) {
        List<String> opening = new ArrayList<>(List.of(Digest.counts(run) + "."));
        Digest.changes(run).forEach(change -> opening.add("Since the last run, " + change + "."));
        if (!run.where(row -> row.action() != Action.KEEP).isEmpty()) {
            opening.add("To carry this out, run feed-audit apply, or replace your list with " + cleanedList + ".");
        }
        List<Section> sections = new ArrayList<>();
        for (Group group : List.of(Group.DROP, Group.REPLACE, Group.LOOK)) {
            List<Row> members = run.in(group);
            if (!members.isEmpty()) {
                sections.add(new Section(
                        group.heading() + " (" + members.size() + ")",
                        members.stream().limit(MOST_FEEDS).map(Letter::item).toList(),
                        members.size() - MOST_FEEDS));
            }
        }
        String subject = run.where(Row::isDead).size() + " dead of " + Digest.counts(run);
        return new Letter(subject, opening, sections, deadCsv);
    }

    private static Item item(Row row) {
        return new Item(
                row.name(),
                Plain.line(row.key().text()),
                row.reason().word(),
                Column.DETAIL.of(row),
                Column.NEW_URL.of(row));
    }

    private static String more(Section section) {
        return section.more() > 0 ? "and " + section.more() + " more in " + Reports.ALL_CSV : "";
    }

    private static String text(List<String> opening, List<Section> sections) {
        StringBuilder text = new StringBuilder(String.join("\n", opening)).append('\n');
        for (Section section : sections) {
            text.append('\n').append(section.heading()).append('\n');
            for (Item item : section.items()) {
                text.append("\n* " + item.name() + " (" + item.reason() + ")\n  " + item.url() + "\n");
                text.append(item.newUrl().isEmpty() ? "" : "  -> " + item.newUrl() + "\n")
                        .append("  " + item.detail() + "\n");
            }
            text.append(more(section).isEmpty() ? "" : "\n" + more(section) + "\n");
        }
        return text.toString();
    }

    private static String html(List<String> opening, List<Section> sections) {
        Function<Item, Map<String, String>> values = item -> Map.of(
                "name",
                item.name(),
                "url",
                item.url(),
                "reason",
                item.reason(),
                "detail",
                item.detail(),
                "new_url",
                item.newUrl());
        List<Map<String, Object>> parts = sections.stream()
                .map(section -> Map.of(
                        "heading",
                        section.heading(),
                        "items",
                        section.items().stream().map(values).toList(),
                        "more",
                        more(section)))
                .toList();
        StringWriter html = new StringWriter();
        Templates.fill(Letter.class, "letter.mustache", Map.of("opening", opening, "sections", parts), html);
        return html.toString();
    }
}
