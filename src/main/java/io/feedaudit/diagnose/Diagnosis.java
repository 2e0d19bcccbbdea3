package io.feedaudit.diagnose;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a diagnosis found, both as labelled lines for a person and as JSON. */
public final class Diagnosis {
    private static final int LABEL_WIDTH = 13;

    private final ObjectNode json = JsonNodeFactory.instance.objectNode();
    private final List<String> lines = new ArrayList<>();

    public ObjectNode json() {
        return json;
    }

    public List<String> lines() {
        return lines;
    }

    public void say(String label, String text) {
        lines.add(label + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + Plain.line(text));
    }

    public void say(String label, List<String> texts) {
        for (int n = 0; n < texts.size(); n++) {
            say(n == 0 ? label : "", texts.get(n));
        }
    }

    public void put(String key, List<String> values) {
        ArrayNode array = json.putArray(key);
        values.forEach(array::add);
    }

    /** Null and the empty string both become JSON's null. */
    public void put(String key, @Nullable Object value) {
        json.put(key, value == null || value.toString().isEmpty() ? null : value.toString());
    }
}
