package io.feedaudit.decide;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.report.Label;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which feeds of a run a person means. Every part that is given narrows the others.
 *
 * @param addresses each an address or a title
 * @param reasons any of these labels
 * @param folders in any of these, or below it
 */
public record Selection(
        List<String> addresses,
        List<String> reasons,
        List<String> folders,
        @Nullable Duration noPostFor,
        @Nullable Duration unreadFor,
        boolean duplicates) {
    public boolean hasCriteria() {
        return !reasons.isEmpty() || !folders.isEmpty() || noPostFor != null || unreadFor != null || duplicates;
    }

    public List<Row> of(AuditResult result) {
        requireFolders(result);
        Instant runAt = result.startedAt().toInstant();
        return (addresses.isEmpty() ? result.rows() : new RowFinder(result).rows(addresses))
                .stream()
                        .filter(row -> reasons.isEmpty()
                                || reasons.contains(row.reason().label())
                                || reasons.contains(Label.of(row)))
                        .filter(row -> folders.isEmpty() || folders.stream().anyMatch(folder -> isIn(row, folder)))
                        .filter(row -> noPostFor == null || wasSilent(row, noPostFor, runAt))
                        .filter(row -> unreadFor == null || wasUnread(row, unreadFor, runAt))
                        .filter(row -> !duplicates || row.hasACopy())
                        .toList();
    }

    boolean takesAsDuplicate(Row row) {
        return duplicates
                || (reasons.contains(Need.DUPLICATE.label()) && Label.of(row).equals(Need.DUPLICATE.label()));
    }

    Selection withAddresses(List<String> others) {
        return new Selection(others, reasons, folders, noPostFor, unreadFor, duplicates);
    }

    /** All but the addresses, as options of a command to paste. */
    String options() {
        StringBuilder options = new StringBuilder();
        reasons.forEach(reason -> options.append(" --reason ").append(Shell.quote(reason)));
        folders.forEach(folder -> options.append(" --folder ").append(Shell.quote(folder)));
        options.append(option("--no-post-for", noPostFor)).append(option("--unread-for", unreadFor));
        return options.append(duplicates ? " --duplicates" : "").toString();
    }

    private void requireFolders(AuditResult result) {
        for (String folder : folders) {
            if (result.rows().stream().noneMatch(row -> isIn(row, folder))) {
                List<String> all = result.rows().stream()
                        .flatMap(row -> row.listed().folders().stream())
                        .map(FolderPath::shown)
                        .distinct()
                        .toList();
                throw new BadInputException("the last run has no folder '" + folder + "'"
                        + RowFinder.nearest(folder, all)
                                .map(near -> "; the nearest is '" + near + "'")
                                .orElse(""));
            }
        }
    }

    /** What is typed has to end where a name does, so {@code A} does not take the folder named {@code A/B}. */
    private static boolean isIn(Row row, String folder) {
        String below = folder.endsWith("/") ? folder : folder + "/";
        return row.listed().folders().stream()
                .map(path -> path + "/")
                .anyMatch(path -> FolderPath.shown(path).regionMatches(true, 0, below, 0, below.length())
                        && path.charAt(below.length() - 1) == '/');
    }

    /** Only silence that was seen counts: a feed that cannot be read from here may have posted since. */
    private static boolean wasSilent(Row row, Duration span, Instant runAt) {
        FeedPreview known = row.checked().known();
        Instant newest = row.lastKnownPost();
        Instant seenAt = row.checked().lastPost() != null || known == null ? runAt : known.readAt();
        return newest != null && Duration.between(newest, seenAt).compareTo(span) >= 0;
    }

    /** What the audit drops is left to it, since only that is watched. The run's start is known to the second. */
    private static boolean wasUnread(Row row, Duration span, Instant runAt) {
        Instant since = row.checked().unreadSince();
        return since != null
                && row.verdict().action() == Action.KEEP
                && Duration.between(since, runAt.plusSeconds(1)).compareTo(span) >= 0;
    }

    private static String option(String name, @Nullable Duration span) {
        return span == null
                ? ""
                : " " + name + " "
                        + (span.equals(Duration.ofDays(span.toDays())) ? span.toDays() + "d" : span.toMillis() + "ms");
    }
}
