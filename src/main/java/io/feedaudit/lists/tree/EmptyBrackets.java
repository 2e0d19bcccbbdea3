package io.feedaudit.lists.tree;

import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A YAML key that has lost its last item would be null, on which a program's loop fails. It gets brackets until an item returns. */
final class EmptyBrackets {
    private static final String BRACKETS = "(?<brackets> \\[\\]| \\{\\})[ \\t]*+(?:#.*+)?+(?:\\R|\\z)";
    private static final Pattern TO_LINE_END = Pattern.compile(BRACKETS);

    /** With how far its key is indented, and the next line that is no comment. */
    private static final Pattern AFTER_A_KEY = Pattern.compile(
            "(?m)^(?<indent>[ -]*+)[^#\\r\\n]*?:" + BRACKETS + "(?=(?:[ \\t]*+(?:#.*+)?+\\R)*+(?<next> *+)\\S)");

    private EmptyBrackets() {}

    /** Adds them to the keys that are empty {@code now}, and had addresses below them {@code before}. */
    static List<Edit> lacking(List<Value> now, Supplier<List<Value>> before) {
        Map<List<String>, Value> vacant = new HashMap<>();
        now.stream()
                .filter(value -> value.start == value.end && !value.key.isEmpty())
                .forEach(value -> vacant.put(List.of(value.context(), value.key), value));
        List<Edit> edits = new ArrayList<>();
        for (Value former : vacant.isEmpty() ? List.<Value>of() : before.get()) {
            Value value = vacant.get(List.of(former.context(), former.key));
            if (value != null && former.children.stream().flatMap(Value::all).anyMatch(Value::isAddress)) {
                edits.add(Edit.insert(value.end, former.kind == Value.Kind.LIST ? " []" : " {}"));
            }
        }
        return edits;
    }

    /** Removes those that have an item below them, which is no valid YAML. */
    static List<Edit> outgrown(String text) {
        List<Edit> edits = new ArrayList<>();
        for (Matcher key = AFTER_A_KEY.matcher(text); key.find(); ) {
            int depth = key.group("next").length() - key.group("indent").length();
            if (depth > 0 || (depth == 0 && text.startsWith("-", key.end("next")))) {
                edits.add(Edit.remove(key.start("brackets"), key.end("brackets")));
            }
        }
        return edits;
    }

    /** The next line if they stand at this position, since an item goes there; otherwise the position itself. */
    static int below(String text, int position) {
        Matcher brackets = TO_LINE_END.matcher(text).region(position, text.length());
        return brackets.lookingAt() ? brackets.end() : position;
    }
}
