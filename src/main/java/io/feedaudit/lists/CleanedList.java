package io.feedaudit.lists;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.opml.WellFormedXml;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The user's list with the verdicts carried out.
 *
 * @param merged the entries that went because their new address was in their folder already
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record CleanedList(byte[] bytes, Set<FeedKey> merged) {

    public static CleanedList of(Listing listing, List<Amendment> amendments, Consumer<String> warnings) {
        ListDocument sound = listing.editable().orElse(null);
        if (sound != null) {
            EntryActions actions = new EntryActions(amendments, sound.subscriptions());
            List<Edit> edits = EntryEdit.editsOf(ListEditor.edits(sound, actions));
            DecodedText cleaned = sound.contents().with(edits);
            // A dropped element may have been the root, or have declared a prefix for its children.
            if (edits.isEmpty() || WellFormedXml.isWellFormed(cleaned)) {
                return new CleanedList(cleaned.bytes(), actions.merged());
            }
        }
        if (listing.original() != null) {
            warnings.accept(
                    "the list is too broken to mend in place; the cleaned one has only its titles, folders and addresses");
        }
        return fresh(listing.subscriptions(), amendments);
    }

    private static CleanedList fresh(List<Subscription> entries, List<Amendment> amendments) {
        EntryActions actions = new EntryActions(amendments, entries);
        List<Subscription> staying = new ArrayList<>();
        for (Subscription entry : entries) {
            for (String folder : entry.places()) {
                Subscription filed = entry.withFolders(List.of(folder));
                actions.address(filed).ifPresent(url -> staying.add(movedTo(filed, url)));
            }
        }
        return new CleanedList(OpmlWriter.of(staying), actions.merged());
    }

    private static Subscription movedTo(Subscription entry, String url) {
        boolean leaks = Address.parse(url).filter(entry::wouldLeakTo).isPresent();
        return (leaks ? entry.withReader(entry.reader().withoutSecrets()) : entry).withUrl(url);
    }
}
