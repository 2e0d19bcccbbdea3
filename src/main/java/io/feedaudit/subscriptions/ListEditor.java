package io.feedaudit.subscriptions;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Carries findings into a list in its own format. It touches no file. */
public final class ListEditor {
    private ListEditor() {}

    public static ListRevision revise(String name, byte[] bytes, List<Finding> findings) {
        ListDocument list = ListFiles.document(name, new ListText(bytes), warning -> {});
        Map<FeedKey, Finding> open = new HashMap<>();
        findings.stream()
                .filter(finding -> finding.action() != Action.KEEP)
                .forEach(finding -> open.put(finding.key(), finding));
        List<ListRevision.Skipped> skipped = new ArrayList<>();
        List<Finding> wanted = new ArrayList<>();
        for (ListEntry entry : list.entries()) {
            Finding finding = open.remove(entry.subscription().key());
            if (finding != null) {
                obstacle(entry, finding)
                        .ifPresentOrElse(why -> skipped.add(skip(entry, finding, why)), () -> wanted.add(finding));
            }
        }
        List<Finding> sound = ListDocument.soundPart(wanted, tried -> isSound(list, changes(list, tried)));
        wanted.forEach(finding -> open.put(finding.key(), finding));
        sound.forEach(finding -> open.remove(finding.key()));
        for (ListEntry entry : list.entries()) {
            Finding finding = open.remove(entry.subscription().key());
            if (finding != null) {
                skipped.add(skip(entry, finding, "the file would not read the same around it"));
            }
        }
        List<ListChange> changes = changes(list, sound);
        return new ListRevision(
                list.contents().with(ListDocument.editsOf(changes)).bytes(), changes, skipped);
    }

    /** Whether any of these findings is about a feed of the list, or the list has none left. */
    public static boolean concerns(String name, byte[] bytes, List<Finding> findings) {
        Set<String> audited = new HashSet<>();
        findings.forEach(
                finding -> audited.addAll(List.of(finding.key().text(), String.valueOf(finding.newAddress()))));
        List<ListEntry> entries =
                ListFiles.document(name, new ListText(bytes), warning -> {}).entries();
        return entries.isEmpty()
                || entries.stream()
                        .anyMatch(entry ->
                                audited.contains(entry.subscription().key().text()));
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

    private static List<ListChange> changes(ListDocument list, List<Finding> findings) {
        return changes(
                list,
                new EntryActions(
                        findings,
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

    private static Optional<String> obstacle(ListEntry entry, Finding finding) {
        return finding.newAddressFor(entry.subscription())
                .map(address -> entry.readdress().apply(address.withPassword()).isEmpty()
                        ? "this format cannot hold another address"
                        : entry.subscription().wouldLeakTo(address)
                                ? "the reader would send its login or cookie to another host"
                                : null);
    }

    private static ListRevision.Skipped skip(ListEntry entry, Finding finding, String why) {
        Subscription feed = entry.subscription();
        String advice = finding.newAddress() == null ? "remove it" : "change it to " + finding.newAddress();
        return new ListRevision.Skipped(
                new ListChange(feed.url(), "", feed.shownTitle(), finding.reason(), entry.line(), List.of()),
                why + "; " + advice + " yourself");
    }
}
