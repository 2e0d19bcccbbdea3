package io.feedaudit.lists;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes changes back out of a list, and leaves what the user has edited since. It touches no file. */
public final class ListUndo {
    private final ListDocument before;
    private final ListDocument now;
    private final String after;
    private final TextAlignment alignment;
    private final Map<String, Integer> countsBefore;
    private final Map<String, Integer> countsNow;

    /** Where each edit's text begins in the list as it was left. */
    private final Map<Edit, Integer> positions = new HashMap<>();

    /** Changes that share their edits, and the edits that reverse them. */
    private record Reversal(List<ListChange> changes, List<Edit> edits) {}

    private ListUndo(ListDocument before, List<Edit> edits, String after, ListDocument now) {
        this.before = before;
        this.after = after;
        this.now = now;
        this.alignment = new TextAlignment(after, now.contents().text());
        this.countsBefore = before.counts();
        this.countsNow = now.counts();
        int shift = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            positions.put(edit, edit.start() + shift);
            shift += edit.text().length() - (edit.end() - edit.start());
        }
    }

    /** {@code changes} were made to {@code original}. The result names those that it takes back. */
    public static ListRevision revise(String name, byte[] original, List<ListChange> changes, byte[] current) {
        ListDocument before = ListFiles.document(name, new ListText(original), warning -> {});
        List<Edit> edits = ListDocument.editsOf(changes);
        ListText after = before.contents().with(edits);
        if (Arrays.equals(current, after.bytes()) || Arrays.equals(current, original)) {
            return new ListRevision(original, Arrays.equals(current, original) ? List.of() : changes, List.of());
        }
        ListDocument now = ListFiles.naming(name, () -> ListDocument.of(before.format(), new ListText(current)));
        return new ListUndo(before, edits, after.text(), now).revise(changes);
    }

    private ListRevision revise(List<ListChange> changes) {
        List<ListChange> missing = changes.stream()
                .filter(change -> countsNow.getOrDefault(change.url(), 0) < countsBefore.getOrDefault(change.url(), 0))
                .toList();
        List<Reversal> possible = missing.stream()
                .collect(Collectors.groupingBy(ListChange::edits, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .flatMap(sharing -> reversal(sharing).stream())
                .toList();
        List<Reversal> sound = ListDocument.soundPart(possible, this::isSound);
        List<ListChange> undone = changesOf(sound);
        Set<ListChange> done = Set.copyOf(undone);
        return new ListRevision(
                edited(sound).bytes(),
                undone,
                missing.stream()
                        .filter(change -> !done.contains(change))
                        .map(change -> new ListRevision.Skipped(
                                change, "its place in the file has been edited since; the backup has it as it was"))
                        .toList());
    }

    private Optional<Reversal> reversal(List<ListChange> sharing) {
        List<Edit> reversed = new ArrayList<>();
        ListChange change = sharing.get(0);
        for (Edit edit : change.edits()) {
            String old = before.contents().text().substring(edit.start(), edit.end());
            int position = positions.getOrDefault(edit, 0);
            OptionalInt inside = alignment.inside(position);
            if (edit.text().isEmpty() && alignment.isBetweenPieces(position)) {
                reversed.add(reinsertion(old, position));
            } else if (inside.isPresent() && now.contents().text().startsWith(edit.text(), inside.getAsInt())) {
                reversed.add(new Edit(
                        inside.getAsInt(), inside.getAsInt() + edit.text().length(), old));
            } else {
                return byAddress(change).map(edits -> new Reversal(sharing, edits));
            }
        }
        return Optional.of(new Reversal(sharing, reversed));
    }

    /** The user has edited the line, but not the address. */
    private Optional<List<Edit>> byAddress(ListChange change) {
        return countsNow.getOrDefault(change.newUrl(), 0) != 1 || countsBefore.containsKey(change.newUrl())
                ? Optional.empty()
                : now.entries().stream()
                        .filter(entry -> entry.subscription().url().equals(change.newUrl()))
                        .findFirst()
                        .map(entry -> entry.readdress().apply(change.url()));
    }

    /** Whole lines stay whole, with the line ends that the file has now. */
    private Edit reinsertion(String old, int position) {
        String text = now.contents().text();
        int at = alignment.between(position);
        if (now.format() == ListFormat.PLANET) {
            at = PlanetConfig.afterOptions(text, at);
        }
        if (position > 0 && !endsLine(after, position)) {
            return Edit.insert(at, old);
        }
        String end = text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
        String lines = old.replaceAll("\r\n|\r|\n", end);
        boolean open = !lines.endsWith(end) && position == after.length() && at < text.length();
        return Edit.insert(at, (at > 0 && !endsLine(text, at) ? end : "") + lines + (open ? end : ""));
    }

    private boolean isSound(List<Reversal> reversals) {
        List<ListChange> changes = changesOf(reversals);
        return now.becomes(
                edited(reversals),
                changes.stream()
                        .map(ListChange::newUrl)
                        .filter(url -> !url.isEmpty())
                        .toList(),
                changes.stream().map(ListChange::url).toList());
    }

    private ListText edited(List<Reversal> reversals) {
        return now.contents()
                .with(reversals.stream()
                        .flatMap(reversal -> reversal.edits().stream())
                        .toList());
    }

    private static List<ListChange> changesOf(List<Reversal> reversals) {
        return reversals.stream()
                .flatMap(reversal -> reversal.changes().stream())
                .toList();
    }

    private static boolean endsLine(String text, int position) {
        return "\r\n".indexOf(text.charAt(position - 1)) >= 0;
    }
}
