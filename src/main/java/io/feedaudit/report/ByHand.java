package io.feedaudit.report;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.CleanedList;
import io.feedaudit.lists.Listing;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Export;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.store.Watchlist;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.nio.file.Path;
import java.text.Collator;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What someone whose reader has no API has to import and to remove there. */
public final class ByHand {
    public static final String TO_IMPORT = "to_import.opml";
    public static final String TO_REMOVE = "to_remove.csv";

    /** One entry of the reader, so a feed in two folders has two. It holds no password. */
    public record Removal(String folder, String title, String url, String why) {}

    private ByHand() {}

    /** By folder and then by title, as readers show them. */
    public static List<Removal> removals(AuditResult result) {
        Collator alphabet = Collator.getInstance(Locale.ROOT);
        return leaving(result).stream()
                .flatMap(row -> (row.listed().folders().isEmpty()
                                ? List.of("")
                                : row.listed().folders())
                        .stream()
                                .map(folder -> new Removal(
                                        FolderPath.shown(folder),
                                        row.listed().title(),
                                        row.key().text(),
                                        row.newAddress() == null
                                                ? Wording.why(row)
                                                : "Replaced by " + row.newAddress())))
                .sorted(Comparator.comparing(Removal::folder, alphabet)
                        .thenComparing(Removal::folder)
                        .thenComparing(Removal::title, alphabet))
                .toList();
    }

    /** The addresses that the list lacks, without their logins. */
    public static Set<String> imports(AuditResult result) {
        Set<String> wanted = result.rows().stream()
                .map(ByHand::wanted)
                .filter(link -> !link.isEmpty())
                .collect(Collectors.toCollection(HashSet::new));
        if (!wanted.isEmpty()) {
            result.where(row -> !row.returns()).forEach(row -> wanted.remove(row.link()));
        }
        return wanted;
    }

    /** {@code to_import.opml}, with the passwords and settings of the subscriptions that it continues. */
    public static byte[] opml(AuditResult result, Listing listing, Store store) {
        Set<String> wanted = imports(result);
        if (!wanted.isEmpty()) {
            // A run may have checked only a part of the list.
            wanted.removeAll(links(listing));
        }
        List<Row> rows = result.where(row -> wanted.contains(wanted(row)));
        Set<FeedKey> keys = rows.stream().map(Row::key).collect(Collectors.toCollection(HashSet::new));
        Stream<Subscription> watched = rows.stream().noneMatch(row -> row.reason() == Reason.CAME_BACK)
                ? Stream.empty()
                : store.watchlist().entries().stream()
                        .sorted(Comparator.comparing(entry -> !entry.list().equals(result.applyTarget())))
                        .map(Watchlist.Entry::feed);
        List<Subscription> feeds = Stream.concat(listing.subscriptions().stream(), watched)
                .filter(feed -> keys.remove(feed.key()))
                .toList();
        return CleanedList.of(Listing.of(feeds), AuditResult.amendments(rows), warning -> {})
                .bytes();
    }

    /** For an OPML list, before its run is stored. */
    public static Export export(Listing listing, List<String> applyTarget, Store store, Decisions decisions) {
        Instant savedAt = applyTarget.stream()
                .skip(1)
                .map(file -> Instant.ofEpochMilli(Path.of(file).toFile().lastModified()))
                .filter(Instant.EPOCH::isBefore)
                .min(Comparator.naturalOrder())
                .orElse(null);
        Set<FeedKey> listed =
                listing.subscriptions().stream().map(Subscription::key).collect(Collectors.toSet());
        return (store.hasList(listing) ? Optional.<AuditResult>empty() : earlierRunOf(listed, store))
                .map(run -> run.deciding(decisions))
                .map(run -> new Export(
                        savedAt,
                        share(imports(run), links(listing)::contains),
                        share(leaving(run), row -> !listed.contains(row.key()))))
                .orElse(new Export(savedAt, Export.Share.NONE, Export.Share.NONE));
    }

    /** A fresh export may have any name, so it is known by having most of the feeds that were to stay. */
    private static Optional<AuditResult> earlierRunOf(Set<FeedKey> listed, Store store) {
        try {
            AuditResult last = store.lastRun();
            List<Row> kept = last.where(row -> row.action() == Action.KEEP);
            return Optional.of(last)
                    .filter(run ->
                            share(kept, row -> listed.contains(row.key())).done() * 2 > kept.size());
        } catch (BadInputException noRunToCompareWith) {
            return Optional.empty();
        }
    }

    private static <T> Export.Share share(Collection<T> asked, Predicate<T> isDone) {
        return new Export.Share((int) asked.stream().filter(isDone).count(), asked.size());
    }

    /** A feed that came back is in the run, but not in the list. */
    private static List<Row> leaving(AuditResult result) {
        return result.where(
                row -> row.action() != Action.KEEP && row.reason() != Reason.CAME_BACK && !row.isSetAsideForGood());
    }

    private static String wanted(Row row) {
        return row.returns() ? row.link() : row.newLink();
    }

    private static Set<String> links(Listing listing) {
        return listing.subscriptions().stream()
                .flatMap(feed -> Address.parse(feed.url()).stream())
                .map(Address::withoutLogin)
                .collect(Collectors.toSet());
    }
}
