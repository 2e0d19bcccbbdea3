package io.feedaudit.lists;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.text.DecodedText;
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
}
