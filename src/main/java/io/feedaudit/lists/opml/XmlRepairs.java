package io.feedaudit.lists.opml;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Markup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
        return XmlReferences.unescape(
                raw,
                name -> raw.length() <= LONGEST_EXPANDED && entities.containsKey(name)
                        ? entities.get(name)
                        : XmlReferences.meaning(name));
    }

    void mendText(int start, int end) {
        String escaped = escaped(start, end, '<');
        if (escaped != null) {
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
            String value = requireNonNullElse(
                    escaped(attribute.start(), attribute.end(), '"'),
                    text.substring(attribute.start(), attribute.end()));
            mended.append(' ')
                    .append(attribute.name())
                    .append("=\"")
                    .append(value)
                    .append('"');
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

    /** Null if nothing needs escaping. */
    private @Nullable String escaped(int start, int end, char quote) {
        StringBuilder out = null;
        int copied = start;
        for (int at = start; at < end; at++) {
            char c = text.charAt(at);
            int length = 1;
            String better;
            if (c == '&') {
                String name = XmlReferences.referenceAt(text, at);
                if (name != null && (XmlReferences.xmlMeaning(name) != null || entities.containsKey(name))) {
                    continue;
                }
                String meant = name == null ? null : XmlReferences.meaning(name);
                length = name != null && meant != null ? name.length() + 2 : 1;
                better = meant == null
                        ? "&amp;"
                        : meant.codePoints().mapToObj(code -> "&#" + code + ";").collect(Collectors.joining());
            } else if (c == '<' || c == quote || (!XmlReferences.isAllowed(c) && !Character.isSurrogate(c))) {
                better = Markup.escape(String.valueOf(c));
            } else {
                continue;
            }
            out = (out == null ? new StringBuilder() : out)
                    .append(text, copied, at)
                    .append(better);
            copied = Math.min(end, at + length);
            at = copied - 1;
        }
        return out == null ? null : out.append(text, copied, end).toString();
    }
}
