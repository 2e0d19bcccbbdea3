package io.feedaudit.lists;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Carries amendments into a list in its own format. It touches no file. */
public final class ListEditor {
    private ListEditor() {}

    public static ListRevision revise(String name, byte[] bytes, List<Amendment> amendments) {
        ListDocument list = ListFiles.document(name, new ListText(bytes), warning -> {});
        Map<FeedKey, Amendment> open = new HashMap<>();
        amendments.forEach(amendment -> open.put(amendment.key(), amendment));
        List<ListRevision.Skipped> skipped = new ArrayList<>();
        List<Amendment> wanted = new ArrayList<>();
        for (ListEntry entry : list.entries()) {
            Amendment amendment = open.remove(entry.subscription().key());
            if (amendment != null) {
                obstacle(entry, amendment)
                        .ifPresentOrElse(why -> skipped.add(skip(entry, amendment, why)), () -> wanted.add(amendment));
            }
        }
        List<Amendment> sound = ListDocument.soundPart(wanted, tried -> isSound(list, changes(list, tried)));
        wanted.forEach(amendment -> open.put(amendment.key(), amendment));
        sound.forEach(amendment -> open.remove(amendment.key()));
        for (ListEntry entry : list.entries()) {
            Amendment amendment = open.remove(entry.subscription().key());
            if (amendment != null) {
                skipped.add(skip(entry, amendment, "the file would not read the same around it"));
            }
        }
        List<ListChange> changes = changes(list, sound);
        return new ListRevision(
                list.contents().with(ListDocument.editsOf(changes)).bytes(), changes, skipped);
    }

    /** Every entry, also if there is none. */
    public static List<Subscription> entries(String name, byte[] bytes) {
        return ListFiles.document(name, new ListText(bytes), warning -> {}).entries().stream()
                .map(ListEntry::subscription)
                .toList();
    }

    static List<ListChange> changes(ListDocument list, EntryActions actions) {
        List<Optional<String>> addresses = list.entries().stream()
                .map(entry -> actions.address(entry.subscription()))
                .toList();
        Set<List<Edit>> staying = new HashSet<>();
        for (int n = 0; n < addresses.size(); n++) {
            if (addresses.get(n).isPresent()) {
                staying.add(list.entries().get(n).removal());
            }
        }
        List<ListChange> changes = new ArrayList<>();
        for (int n = 0; n < addresses.size(); n++) {
            ListEntry entry = list.entries().get(n);
            Subscription feed = entry.subscription();
            String url = addresses.get(n).orElse("");
            if (!url.equals(feed.url())) {
                List<Edit> edits = !url.isEmpty()
                        ? entry.readdress().apply(url)
                        : staying.contains(entry.removal()) ? entry.removalAlone() : entry.removal();
                changes.add(new ListChange(
                        feed.url(), url, feed.shownTitle(), actions.reason(feed, url.isEmpty()), entry.line(), edits));
            }
        }
        if (list.format() != ListFormat.OPML) {
            return changes;
        }
        Map<Edit, Edit> widened = OpmlList.withEmptiedLines(list.contents().text(), ListDocument.editsOf(changes));
        return changes.stream()
                .map(change -> change.with(change.edits().stream()
                        .map(edit -> widened.getOrDefault(edit, edit))
                        .distinct()
                        .toList()))
                .toList();
    }

    private static List<ListChange> changes(ListDocument list, List<Amendment> amendments) {
        return changes(
                list,
                new EntryActions(
                        amendments,
                        list.entries().stream().map(ListEntry::subscription).toList()));
    }

    private static boolean isSound(ListDocument list, List<ListChange> changes) {
        return list.becomes(
                list.contents().with(ListDocument.editsOf(changes)),
                changes.stream().map(ListChange::url).toList(),
                changes.stream()
                        .map(ListChange::newUrl)
                        .filter(url -> !url.isEmpty())
                        .toList());
    }

    private static Optional<String> obstacle(ListEntry entry, Amendment amendment) {
        return amendment
                .newAddressFor(entry.subscription())
                .map(address -> entry.readdress().apply(address.withPassword()).isEmpty()
                        ? "this format cannot hold another address"
                        : entry.subscription().wouldLeakTo(address)
                                ? "the reader would send its login or cookie to another host"
                                : null);
    }

    private static ListRevision.Skipped skip(ListEntry entry, Amendment amendment, String why) {
        Subscription feed = entry.subscription();
        String advice = amendment.newAddress() == null ? "remove it" : "change it to " + amendment.newAddress();
        return new ListRevision.Skipped(
                new ListChange(feed.url(), "", feed.shownTitle(), amendment.why(), entry.line(), List.of()),
                why + "; " + advice + " yourself");
    }
}
