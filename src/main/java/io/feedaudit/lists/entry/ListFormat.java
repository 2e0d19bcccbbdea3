package io.feedaudit.lists.entry;

import io.feedaudit.text.Edit;
import java.util.List;
import java.util.function.Consumer;

/** One kind of list. */
public interface ListFormat {
    /** In the order of the text. Throws {@link BadInputException} if the text cannot be read right. */
    List<ListEntry> read(String text, Consumer<String> warnings);

    /** What makes a feed in this format, for a list that has none; or empty. */
    default String lack() {
        return "";
    }

    /** What the text needs once entries have gone or come, such as JSON's commas. */
    default List<Edit> mend(String text) {
        return List.of();
    }

    /** The nearest position where an entry can go without becoming a part of something else. */
    default int placeNear(String text, int position) {
        return position;
    }
}
