package io.feedaudit.evidence;

import java.util.List;
import java.util.stream.Stream;

/** A subscription's folder is a path such as {@code Tech/Java}. A slash within one name is held as another character. */
public final class FolderPath {
    /** The division slash, so that a path can be read even where it is shown as it is held. */
    private static final char SLASH_IN_NAME = '\u2215';

    private FolderPath() {}

    /** The folder of this name inside {@code parent}, which is empty at the top. */
    public static String inside(String parent, String name) {
        return (parent.isEmpty() ? "" : parent + "/") + name.replace('/', SLASH_IN_NAME);
    }

    /** From the outermost, each as the list spells it. */
    public static List<String> names(String path) {
        return Stream.of(path.split("/", -1))
                .filter(name -> !name.isEmpty())
                .map(FolderPath::shown)
                .toList();
    }

    /** As reports show it and {@code --folder} takes it. */
    public static String shown(String path) {
        return path.replace(SLASH_IN_NAME, '/');
    }
}
