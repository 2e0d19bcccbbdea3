package io.feedaudit.lists.tree;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.WrittenAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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

    /** Its own key names feeds. */
    final boolean underFeedKey;

    /** Where its key, or its dash in a YAML list, begins; else the same as {@link #start}. */
    final int outerStart;

    final int start;
    final String text;
    final List<Value> children;
    int end;

    private final @Nullable Value parent;
    private final int index;
    private @Nullable String path;

    /** The children's steps in their paths, by their places. */
    private @Nullable List<String> steps;

    Value(Kind kind, String key, boolean underFeedKey, int outerStart, int start, String text, @Nullable Value parent) {
        this.parent = parent;
        this.index = parent == null ? 0 : parent.children.size();
        this.kind = kind;
        this.key = key;
        this.underFeedKey = underFeedKey;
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
            path = parent == null
                    ? ""
                    : parent.path() + "/" + (key.isEmpty() ? parent.steps().get(index) : key.hashCode());
        }
        return path;
    }

    /** Two items of one name, such as two widgets, are still two places. */
    private List<String> steps() {
        if (steps == null) {
            Map<String, Integer> seen = new HashMap<>();
            steps = children.stream()
                    .map(child -> child.textUnder(List.of("title", "name")))
                    .map(name -> name.hashCode() + "." + seen.merge(name, 1, Integer::sum))
                    .toList();
        }
        return steps;
    }

    /** Whether its key, or one above it, names feeds. */
    boolean isCalledAFeed() {
        return underFeedKey || (parent != null && parent.isCalledAFeed());
    }

    boolean isInAList() {
        // The outermost list only holds the documents.
        return parent != null && parent.kind == Kind.LIST && parent.parent != null;
    }

    /** Whether it holds only rows of one length, such as {@code ["Ann", "https://…"]}. */
    boolean isTable() {
        return (kind == Kind.LIST || children.size() > 1)
                && children.stream()
                        .allMatch(row -> row.kind == Kind.LIST
                                && row.children.size()
                                        == children.get(0).children.size()
                                && row.children.stream().allMatch(cell -> cell.kind == Kind.SCALAR)
                                && row.children.stream().anyMatch(Value::isAddress)
                                && !row.children.stream().allMatch(Value::isAddress));
    }

    /** The value after it in its list or mapping, or else itself. */
    Value next() {
        return parent == null || index + 1 == parent.children.size() ? this : parent.children.get(index + 1);
    }

    /** With or without a scheme, and with nothing for a template to fill in. */
    boolean isAddress() {
        return (WrittenAddress.hasScheme(text) || WrittenAddress.isHostAndPath(text))
                && !text.contains("{{")
                && !text.contains("${")
                && text.indexOf('\n') < 0;
    }

    boolean looksLikeAFeed() {
        return isAddress() && FeedLinkHint.isFeedAddress(text);
    }

    /** The addresses under its keys that name feeds. */
    List<Value> feeds() {
        return children.stream()
                .filter(child -> child.underFeedKey && child.isAddress())
                .toList();
    }

    /** It, and all values inside it. */
    Stream<Value> all() {
        return children.isEmpty()
                ? Stream.of(this)
                : Stream.concat(Stream.of(this), children.stream().flatMap(Value::all));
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
