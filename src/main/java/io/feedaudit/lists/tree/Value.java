package io.feedaudit.lists.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value of JSON or YAML, and its place in the text. */
final class Value {
    enum Kind {
        SCALAR,
        LIST,
        MAPPING
    }

    final Kind kind;

    /** Empty unless it stands in a mapping. */
    final String key;

    /** Where its key, or its dash in a YAML list, begins; else the same as {@link #start}. */
    final int outerStart;

    final int start;
    final String text;
    final List<Value> children;
    int end;

    private final @Nullable Value parent;
    private final int index;
    private @Nullable String path;

    Value(Kind kind, String key, int outerStart, int start, String text, @Nullable Value parent) {
        this.parent = parent;
        this.index = parent == null ? 0 : parent.children.size();
        this.kind = kind;
        this.key = key;
        this.outerStart = outerStart;
        this.start = start;
        this.text = text;
        this.children = kind == Kind.SCALAR ? List.of() : new ArrayList<>();
    }

    /** Its key in small letters and without punctuation, so that {@code feed_url} is {@code feedUrl}. */
    String name() {
        StringBuilder name = new StringBuilder();
        key.chars()
                .filter(Character::isLetterOrDigit)
                .map(Character::toLowerCase)
                .forEach(name::appendCodePoint);
        return name.toString();
    }

    /** The way to the list or mapping that holds it: by keys, and in a list by an item's name, or else its place. */
    String context() {
        return parent == null ? "" : parent.path();
    }

    private String path() {
        if (path == null) {
            String name = key.isEmpty() ? textUnder(List.of("title", "name")) : key;
            path = context() + "/" + (name.isEmpty() ? index : name.hashCode());
        }
        return path;
    }

    /** The scalars under these names, in the order of the names. */
    Stream<Value> scalars(List<String> names) {
        return children.stream()
                .filter(child -> child.kind == Kind.SCALAR && names.contains(child.name()))
                .sorted(Comparator.comparingInt(child -> names.indexOf(child.name())));
    }

    /** Empty if there is none. */
    String textUnder(List<String> names) {
        return scalars(names).map(child -> child.text).findFirst().orElse("");
    }
}
