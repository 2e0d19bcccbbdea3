package io.feedaudit.lists.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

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

    Value(Kind kind, String key, int outerStart, int start, String text) {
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
