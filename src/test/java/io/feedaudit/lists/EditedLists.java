package io.feedaudit.lists;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.plan.Amendment;
import io.feedaudit.text.DecodedText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats and encodings are guessed from the contents, so a jumble of several may pass for another once it is edited. */
public final class EditedLists {
    private EditedLists() {}

    /** The addresses of the edited list, read as the original was. */
    public static Stream<String> urls(String name, byte[] original, byte[] edited) {
        ListDocument list = ListDocument.read(name, original, ColumnChoice.NONE, warning -> {});
        return ListDocument.of(list.format(), DecodedText.in(list.contents().charset(), edited))
                .subscriptions()
                .stream()
                .map(Subscription::url);
    }

    public static ListRevision revise(String name, byte[] bytes, List<Amendment> amendments) {
        return ListEditor.of(
                        name, bytes, amendments.stream().map(Amendment::key).collect(Collectors.toSet()))
                .revise(amendments, List.of());
    }

    /** Entry by entry, as once the user has edited the list. */
    static ListRevision undoEach(String name, byte[] original, List<ListChange> changes, byte[] current) {
        return ListUndo.revise(new FormerList(name, () -> original, changes), new byte[0], current, Pins.NONE);
    }

    /** As from a journal that has not kept the edited list, so that the edits have to be found again. */
    public static ListRevision undo(String name, byte[] original, List<ListChange> changes, byte[] current) {
        return ListUndo.revise(new FormerList(name, () -> original, changes), null, current, Pins.NONE);
    }
}
