package io.feedaudit.lists.entry;

import io.feedaudit.text.Edit;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One kind of list. */
public interface ListFormat {
    /** An entry that is switched off. {@code resume} takes its text from before that, and switches it on again. */
    record Paused(ListEntry entry, Function<String, List<Edit>> resume) {}

    /** In the order of the text. Throws {@link BadInputException} if the text cannot be read right. */
    List<ListEntry> read(String text, Consumer<String> warnings);

    /** What makes a feed in this format, for a list that has none; or empty. */
    default String lack() {
        return "";
    }

    /** For a format in which a drop only switches an entry off. */
    default List<Paused> paused(String text) {
        return List.of();
    }

    /** What the {@code text} needs once entries have gone or come, such as JSON's commas. */
    default List<Edit> mend(String before, String text) {
        return List.of();
    }

    /** The nearest position where an entry can go without becoming a part of something else. */
    default int placeNear(String text, int position) {
        return position;
    }
}
