package io.feedaudit.lists;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.table.ColumnChoice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries amendments into a list in its own format. It touches no file. */
public final class ListEditor {
    private ListEditor() {}

    public static ListRevision revise(String name, byte[] bytes, List<Amendment> amendments) {
        return revise(
                name, bytes, amendments, amendments.stream().map(Amendment::key).collect(Collectors.toSet()));
    }

    /** {@code audited} are all the feeds of the audit. In a table they show which column it read. */
    public static ListRevision revise(String name, byte[] bytes, List<Amendment> amendments, Set<FeedKey> audited) {
        ListDocument list = document(name, bytes, audited);
        Map<FeedKey, Amendment> open = new HashMap<>();
        amendments.forEach(amendment -> open.put(amendment.key(), amendment));
        List<ListRevision.Skipped> skipped = new ArrayList<>();
        Map<Amendment, ListEntry> wanted = new LinkedHashMap<>();
        for (ListEntry entry : list.entries()) {
            Amendment amendment = open.remove(entry.subscription().key());
            if (amendment != null) {
                obstacle(entry, amendment)
                        .ifPresentOrElse(
                                why -> skipped.add(skip(entry, amendment, why)), () -> wanted.put(amendment, entry));
            }
        }
        List<Amendment> sound =
                ListDocument.soundPart(List.copyOf(wanted.keySet()), tried -> isSound(list, edits(list, tried)));
        sound.forEach(wanted::remove);
        wanted.forEach((amendment, entry) ->
                skipped.add(skip(entry, amendment, "the file would not read the same around it")));
        List<EntryEdit> made = edits(list, sound);
        return new ListRevision(list.edited(EntryEdit.editsOf(made)).bytes(), EntryEdit.changesOf(made), skipped);
    }

    /** Every entry, also if there is none. */
    public static List<Subscription> entries(String name, byte[] bytes, Set<FeedKey> audited) {
        return document(name, bytes, audited).subscriptions();
    }

    static List<EntryEdit> edits(ListDocument list, EntryActions actions) {
        return EntryEdit.of(list, entry -> {
            Subscription feed = entry.subscription();
            String url = actions.address(feed).orElse("");
            return url.equals(feed.url()) ? null : ListChange.of(entry, url, actions.reason(feed, url.isEmpty()));
        });
    }

    private static List<EntryEdit> edits(ListDocument list, List<Amendment> amendments) {
        return edits(list, new EntryActions(amendments, list.subscriptions()));
    }

    private static ListDocument document(String name, byte[] bytes, Set<FeedKey> audited) {
        return ListFiles.naming(
                name, () -> ListDocument.read(name, bytes, ColumnChoice.holding(audited), warning -> {}));
    }

    private static boolean isSound(ListDocument list, List<EntryEdit> made) {
        List<ListChange> changes = EntryEdit.changesOf(made);
        return list.becomes(
                EntryEdit.editsOf(made),
                changes.stream().map(ListChange::url),
                changes.stream().map(ListChange::newUrl));
    }

    private static Optional<String> obstacle(ListEntry entry, Amendment amendment) {
        if (amendment.newAddress() == null && entry.removal().isEmpty()) {
            return Optional.of("other parts of the file depend on it");
        }
        return amendment
                .newAddressFor(entry.subscription())
                .map(address -> entry.readdress().apply(address.withPassword()).isEmpty()
                                && !address.withPassword()
                                        .equals(entry.subscription().url())
                        ? "this format cannot hold another address"
                        : entry.subscription().wouldLeakTo(address)
                                ? "the reader would send its login or cookie to another host"
                                : null);
    }

    private static ListRevision.Skipped skip(ListEntry entry, Amendment amendment, String why) {
        String advice = amendment.newAddress() == null ? "remove it" : "change it to " + amendment.newAddress();
        return new ListRevision.Skipped(ListChange.of(entry, "", amendment.why()), why + "; " + advice + " yourself");
    }
}
