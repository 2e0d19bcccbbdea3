package io.feedaudit.report.notify;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Item;
import io.feedaudit.report.NextSteps;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a run's news into words. What is not news is only counted. */
final class NoticeWords {
    /** A phone shows no more of a subject. */
    private static final int MOST_KINDS = 3;

    private final AuditResult run;
    private final News news;
    private final Path out;
    private final Map<String, Long> titles;

    /** The most pressing first. */
    private final List<Row> pressing;

    NoticeWords(AuditResult run, News news, Path out) {
        this.run = run;
        this.news = news;
        this.out = out.toAbsolutePath().normalize();
        this.titles = run.rows().stream()
                .collect(Collectors.groupingBy(row -> row.listed().title(), Collectors.counting()));
        this.pressing = news.pressing().stream()
                .sorted(Comparator.comparing((Row row) -> row.reason() != Reason.TAKEN_OVER)
                        .thenComparing(Heard::needOf)
                        .thenComparing(Row::group))
                .toList();
    }

    Notice notice() {
        return notice(subject(), List.of());
    }

    Notice asTest() {
        return notice(
                "a test notice",
                List.of("This is a test, and it has reached you. It shows your list as it was in the audit of "
                        + Wording.day(run.startedAt()) + "."));
    }

    private Notice notice(String subject, List<String> preface) {
        List<String> opening = new ArrayList<>(preface);
        opening.add(Wording.counts(run) + ".");
        if (news.since() != null) {
            opening.add((pressing.isEmpty() && news.lesser().isEmpty() ? "Nothing is new" : "This is what is new")
                    + " since " + Wording.day(news.since()) + ".");
        }
        List<Notice.Section> sections = new ArrayList<>();
        pressingByGroupAnd(Heard::needOf).forEach(rows -> sections.add(section(rows)));
        Wording.byChange(news.lesser())
                .forEach((words, rows) ->
                        sections.add(new Notice.Section(Plain.capitalised(words), "", false, entries(rows))));
        List<String> closing = Stream.concat(NextSteps.progress(run).stream(), NextSteps.oldExport(run).stream())
                .toList();
        return new Notice(
                "feed-audit: " + subject, opening, sections, closing, Plain.line(Wording.command("review", out)), run);
    }

    /** As in "Taken over (1), Not found (2 to drop)". */
    private String subject() {
        if (pressing.isEmpty()) {
            String toDo = Stream.of(Group.values())
                    .filter(group -> group.isToDo() && !run.in(group).isEmpty())
                    .map(group -> group.count(run.in(group).size()))
                    .collect(Collectors.joining(", "));
            return toDo.isEmpty() ? "nothing to do" : "nothing new to do (still " + toDo + ")";
        }
        List<List<Row>> kinds = pressingByGroupAnd(NoticeWords::label);
        int others = kinds.stream().skip(MOST_KINDS).mapToInt(List::size).sum();
        return kinds.stream().limit(MOST_KINDS).map(NoticeWords::kind).collect(Collectors.joining(", "))
                + (others > 0 ? " and " + others + " more" : "");
    }

    private static String kind(List<Row> rows) {
        Row first = rows.get(0);
        return label(first) + " ("
                + (Heard.needOf(first) != Need.NONE
                        ? rows.size()
                        : first.group().count(rows.size())) + ")";
    }

    private static String label(Row row) {
        Need need = Heard.needOf(row);
        return need != Need.NONE ? need.label() : row.reason().label();
    }

    private List<List<Row>> pressingByGroupAnd(Function<Row, Object> trait) {
        return List.copyOf(pressing.stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.group(), trait.apply(row)), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Notice.Section section(List<Row> rows) {
        Need need = Heard.needOf(rows.get(0));
        Group group = rows.get(0).group();
        return need != Need.NONE
                ? new Notice.Section(need.label(), need.advice(), true, entries(rows))
                : new Notice.Section(group.heading(), group.meaning(), true, entries(rows));
    }

    private List<Notice.Entry> entries(List<Row> rows) {
        return rows.stream()
                .map(row -> {
                    Item item = Item.of(row);
                    // A title that the list has twice does not tell which feed it is.
                    boolean twice = titles.getOrDefault(row.listed().title(), 0L) > 1;
                    return new Notice.Entry(item, twice ? item.titleAndAddress() : item.name(), link(row));
                })
                .toList();
    }

    /** To its site, or else to the feed. An address that lets its holder in is never linked. */
    private static String link(Row row) {
        return Stream.of(row.listed().siteUrl(), row.key().text())
                .filter(text -> !TokenMask.holdsToken(text))
                .flatMap(text -> Address.parse(text).stream())
                .map(Address::withoutLogin)
                .findFirst()
                .orElse("");
    }
}
