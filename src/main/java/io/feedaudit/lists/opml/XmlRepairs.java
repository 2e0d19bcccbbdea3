package io.feedaudit.lists.opml;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is wrong with an OPML file: the edits that mend it, and a warning for each. */
final class XmlRepairs {
    private static final Pattern ENTITY =
            Pattern.compile("<!ENTITY\\s++(\\w++)\\s++(?:\"([^\"&<]{0,256}+)\"|'([^'&<]{0,256}+)')?");
    private static final int LONGEST_EXPANDED = 4096;
    private static final int MOST_FAULTS = 200_000;

    private final String text;
    private final List<Edit> edits = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();

    /** Only short entities of plain text are expanded, once; the others stand for nothing. */
    private final Map<String, String> entities = new HashMap<>();

    private record Note(int position, String message) {}

    XmlRepairs(String text) {
        this.text = text;
    }

    List<Edit> edits() {
        return edits;
    }

    void mend(Edit edit, String message) {
        edits.add(edit);
        warn(edit.start(), message);
    }

    void warn(int position, String message) {
        notes.add(new Note(position, message));
        ListLimits.check(notes.size(), MOST_FAULTS, "faults");
    }

    void declareEntities(String doctype) {
        for (Matcher entity = ENTITY.matcher(doctype); entity.find(); ) {
            entities.putIfAbsent(
                    entity.group(1), requireNonNullElse(entity.group(2), requireNonNullElse(entity.group(3), "")));
        }
    }

    /** An attribute's value as a reader sees it. */
    String meaning(Tag.@Nullable Attribute attribute) {
        if (attribute == null) {
            return "";
        }
        String raw = text.substring(attribute.start(), attribute.end());
        return XmlReferences.unescape(raw, raw.length() <= LONGEST_EXPANDED ? entities : Map.of());
    }

    void mendText(int start, int end) {
        String raw = text.substring(start, end);
        String escaped = XmlReferences.mended(raw, entities.keySet());
        if (!escaped.equals(raw)) {
            mend(new Edit(start, end, escaped), "repaired an unescaped & or another character that XML forbids");
        }
    }

    void mendTag(Tag tag) {
        if (tag.sound()) {
            tag.attributes().forEach(attribute -> mendText(attribute.start(), attribute.end()));
            return;
        }
        StringBuilder mended = new StringBuilder("<").append(tag.name());
        for (Tag.Attribute attribute : tag.attributes()) {
            String value = XmlReferences.mended(text.substring(attribute.start(), attribute.end()), entities.keySet());
            mended.append(" " + attribute.name() + "=\"" + value.replace("\"", "&quot;") + "\"");
        }
        mend(
                new Edit(tag.start(), tag.end(), mended + (tag.empty() ? "/>" : ">")),
                tag.cutOff()
                        ? "the file is cut off here; skipped the unfinished attribute"
                        : "repaired the quotes or brackets of a tag");
    }

    /** Each warning once, as {@code line N: message}, in the order of the file. */
    List<String> warnings() {
        Set<String> warnings = new LinkedHashSet<>();
        LineNumbers lines = new LineNumbers(text);
        for (Note note :
                notes.stream().sorted(Comparator.comparingInt(Note::position)).toList()) {
            warnings.add("line " + lines.at(note.position()) + ": " + note.message());
        }
        return List.copyOf(warnings);
    }
}
