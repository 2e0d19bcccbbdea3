package io.feedaudit.lists.tree;

import io.feedaudit.lists.entry.ListLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts the values that a parser meets together, within the limits for lists. */
final class TreeBuilder {
    private final Value documents = new Value(Value.Kind.LIST, "", false, 0, 0, "", null);
    private final Deque<Value> open = new ArrayDeque<>(List.of(documents));
    private final Map<String, String> keys = new HashMap<>();
    private final Map<String, Boolean> namingFeeds = new HashMap<>();
    private @Nullable String key;
    private int keyStart;
    private int count;

    List<Value> documents() {
        return documents.children;
    }

    boolean awaitsKey() {
        return key == null && open.element().kind == Value.Kind.MAPPING;
    }

    void key(String name, int start) {
        key = keys.computeIfAbsent(name, Function.identity());
        keyStart = start;
    }

    void scalar(String text, int outerStart, int start, int end) {
        add(Value.Kind.SCALAR, outerStart, start, text).end = end;
    }

    void open(Value.Kind kind, int outerStart, int start) {
        open.push(add(kind, outerStart, start, ""));
        ListLimits.checkDepth(open.size() - 1);
    }

    void close(int end) {
        open.pop().end = end;
    }

    private Value add(Value.Kind kind, int outerStart, int start, String text) {
        ListLimits.checkValues(++count);
        Value value = new Value(
                kind,
                key == null ? "" : key,
                key != null && namingFeeds.computeIfAbsent(key, Keys::nameFeeds),
                key == null ? outerStart : keyStart,
                start,
                text,
                open.element());
        open.element().children.add(value);
        key = null;
        return value;
    }
}
