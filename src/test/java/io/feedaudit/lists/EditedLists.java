package io.feedaudit.lists;

import java.util.stream.Stream;

/** Formats and encodings are guessed from the contents, so a jumble of several may pass for another once it is edited. */
public final class EditedLists {
    private EditedLists() {}

    /** The addresses of the edited list, read as the original was. */
    public static Stream<String> urls(String name, byte[] original, byte[] edited) {
        ListText contents = new ListText(original);
        ListFormat format = ListFiles.document(name, contents, warning -> {}).format();
        return format.read(contents.encoding().decode(edited), warning -> {}).stream()
                .map(entry -> entry.subscription().url());
    }
}
