package io.feedaudit.report.notify;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.report.Change;
import io.feedaudit.report.Item;
import io.feedaudit.report.NextSteps;
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.files.Reports;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words of a notice: the counts, the news by group, and the commands to run. What is not news is only counted. */
final class NoticeText {
    /** More feeds than this that ask nothing of the user are only named. */
    private static final int FEW = 5;

    private final AuditResult result;
    private final Map<String, Long> titles;
    private final List<Change> news;
    private final boolean first;
    private final Path out;
    private final Map<Group, List<Row>> named = new EnumMap<>(Group.class);
    private final List<String> opening = new ArrayList<>();
    private final List<String> closing = new ArrayList<>();

    NoticeText(DecidedRun run, List<Change> news, @Nullable OffsetDateTime lastNotice, Path out) {
        this.result = run.result();
        this.titles = result.rows().stream()
                .collect(Collectors.groupingBy(row -> row.listed().title(), Collectors.counting()));
        this.news = news;
        this.first = lastNotice == null;
        this.out = out;
        Set<FeedKey> keys = news.stream().map(change -> change.row().key()).collect(Collectors.toSet());
        // A duplicate has not changed, but is news to someone who has heard nothing yet.
        List<Row> untold = result.where(row -> first && row.need() != Need.NONE && !keys.contains(row.key()));
        Stream.concat(news.stream().map(Change::row), untold.stream())
                .forEach(row -> named.computeIfAbsent(row.group(), group -> new ArrayList<>())
                        .add(row));
        opening.add(Wording.counts(result) + ".");
        if (named.isEmpty()) {
            opening.add("Nothing is new" + (first ? "" : " since " + Wording.day(lastNotice)) + ".");
        }
        NextSteps.progress(result).ifPresent(opening::add);
        NextSteps.oldExport(result).ifPresent(opening::add);
        closing.addAll(NextSteps.of(result, run.byHand(), out));
        closing.add(Plain.line("The whole report: " + out.resolve(Reports.HTML)));
    }

    /** Whether there is anything to do, and how much of it is new. */
    String subject() {
        List<String> toDo = new ArrayList<>();
        int fresh = 0;
        for (Group group : Group.values()) {
            int size = group.isToDo() ? result.in(group).size() : 0;
            if (size > 0) {
                toDo.add(group.count(size));
                fresh += named.getOrDefault(group, List.of()).size();
            }
        }
        if (toDo.isEmpty()) {
            return "nothing to do" + (news.isEmpty() ? "" : " (" + Wording.changeCounts(news) + ")");
        }
        return fresh == 0
                ? "nothing new to do (still " + String.join(", ", toDo) + ")"
                : String.join(", ", toDo) + (first ? "" : " (" + fresh + " new)");
    }

    /** The other groups' feeds are only named, and no more than {@code mostNames} in all. */
    List<Notice.Section> sections(Predicate<Group> inFull, int mostNames) {
        List<Notice.Section> sections = new ArrayList<>(List.of(new Notice.Section("", opening)));
        int room = mostNames;
        for (Map.Entry<Group, List<Row>> entry : named.entrySet()) {
            Group group = entry.getKey();
            List<String> lines = new ArrayList<>();
            for (Subgroup topic : Subgroup.of(entry.getValue())) {
                if (!topic.lead().isEmpty()) {
                    lines.add(topic.lead());
                }
                if (inFull.test(group) && (group.isToDo() || topic.rows().size() <= FEW)) {
                    topic.rows().forEach(row -> describe(row, lines));
                } else {
                    lines.add("  " + names(topic.rows(), room));
                }
                room = Math.max(0, room - topic.rows().size());
                topic.offer(out).ifPresent(offer -> lines.add("  " + offer.line()));
            }
            sections.add(new Notice.Section(heading(group, entry.getValue()), lines));
        }
        sections.add(new Notice.Section("", closing));
        return sections;
    }

    private String heading(Group group, List<Row> rows) {
        int size = result.in(group).size();
        if (group == Group.FINE) {
            return group.heading() + " ("
                    + Wording.changeCounts(news.stream()
                            .filter(change -> change.row().group() == group)
                            .toList()) + ")";
        }
        return group.heading() + " (" + size + (rows.size() < size ? ", " + rows.size() + " new" : "") + "). "
                + Wording.gist(group, size > 1 ? result.in(group) : List.of());
    }

    private static void describe(Row row, List<String> lines) {
        Item item = Item.of(row);
        lines.add("* " + item.titleAndAddress());
        if (!item.finding().isEmpty()) {
            lines.add("  " + item.finding());
        }
        if (!item.newAddress().isEmpty()) {
            lines.add("  -> " + item.newAddress());
        }
    }

    private String names(List<Row> rows, int most) {
        Stream<String> rest = rows.size() > most
                ? Stream.of((most > 0 ? "and " : "") + (rows.size() - most) + " more in the report")
                : Stream.empty();
        return Stream.concat(rows.stream().limit(most).map(this::name), rest).collect(Collectors.joining("; "));
    }

    /** A title that the list has twice does not tell which feed it is. */
    private String name(Row row) {
        Item item = Item.of(row);
        return titles.getOrDefault(row.listed().title(), 0L) > 1 ? item.titleAndAddress() : item.name();
    }
}
