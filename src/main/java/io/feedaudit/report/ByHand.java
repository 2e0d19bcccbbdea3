package io.feedaudit.report;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.Listing;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.Step;
import io.feedaudit.result.Row;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * The steps as someone whose reader has no API takes them: first the removals, and then the import.
 *
 * @param removals by folder and then by title, as readers show them
 * @param imports with the passwords and settings of the subscriptions that they continue
 */
public record ByHand(List<Removal> removals, List<Subscription> imports) {
    public static final String TO_IMPORT = "to_import.opml";
    public static final String TO_REMOVE = "to_remove.csv";

    /** One entry of the reader, so a feed in two folders has two. It holds no password. */
    public record Removal(String folder, String title, String url, String why) {}

    public static ByHand of(Listing listing, List<Amendment> amendments) {
        List<Removal> removals = new ArrayList<>();
        List<Subscription> imports = new ArrayList<>();
        for (Step step : Step.toward(amendments, listing.mentions())) {
            Row row = step.cause().row();
            Subscription feed = step.feed();
            if (step.kind() != Step.Kind.ADD && !row.isSetAsideForGood()) {
                feed.places()
                        .forEach(folder -> removals.add(
                                new Removal(FolderPath.shown(folder), feed.shownTitle(), feed.shownUrl(), why(row))));
            }
            // Readers differ in what they make of an address that they have already, in whatever folder.
            if (step.kind() != Step.Kind.REMOVE && row.copy() != Row.Copy.MERGED) {
                imports.add(step.result());
            }
        }
        Collator alphabet = Collator.getInstance(Locale.ROOT);
        removals.sort(Comparator.comparing(Removal::folder, alphabet)
                .thenComparing(Removal::folder)
                .thenComparing(Removal::title, alphabet));
        return new ByHand(removals, imports);
    }

    public boolean isEmpty() {
        return removals.isEmpty() && imports.isEmpty();
    }

    private static String why(Row row) {
        return row.newAddress() != null
                ? "Replaced by " + row.newAddress()
                : row.copy() == Row.Copy.THINNED ? "Listed again; leave one copy" : Wording.why(row);
    }
}
