package io.feedaudit.lists.opml;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the feeds of an OPML file, sound or broken, and their places in its text. Nothing is fetched. */
public final class OpmlScanner {
    private static final Pattern SCRAPED = Pattern.compile("(?i)xpath|dotnotation");
    private static final Pattern STRAY_ADDRESS = Pattern.compile("(?i)xmlUrl\\s*+=");
    private static final Pattern DOCTYPE_END = Pattern.compile("\\]\\s*+>");
    private static final int LONGEST_NAME = 1000;

    private final String text;
    private final XmlRepairs repairs;
    private final OpenElements elements;
    private final List<Outline> feeds = new ArrayList<>();
    private final Set<String> prefixes = new TreeSet<>();
    private final Set<String> declaredPrefixes = new HashSet<>(List.of("xml", "xmlns"));
    private @Nullable Tag root;

    private OpmlScanner(String text, boolean guessEnds) {
        this.text = text;
        this.repairs = new XmlRepairs(text);
        this.elements = new OpenElements(text, repairs, guessEnds);
    }

    public static OpmlScanner scan(String text) {
        OpmlScanner literal = new OpmlScanner(text, false).scan();
        return literal.elements.lacksOutlineEnd() || literal.depth() > ListLimits.DEEPEST
                ? new OpmlScanner(text, true).scan()
                : literal;
    }

    List<Outline> feeds() {
        return feeds;
    }

    public List<Subscription> subscriptions() {
        return feeds.stream().map(feed -> requireNonNull(feed.subscription)).toList();
    }

    XmlRepairs repairs() {
        return repairs;
    }

    /** Where the scan ended, which it does as soon as that is too deep. */
    int depth() {
        return elements.depth();
    }

    private OpmlScanner scan() {
        int textStart = 0;
        for (int at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at)) {
            boolean markup = at + 1 < text.length()
                    && ("!?/".indexOf(text.charAt(at + 1)) >= 0 || TagReader.nameEnd(text, at + 1) > at + 1);
            if (!markup) {
                at++;
                continue;
            }
            characters(textStart, at);
            at = textStart = markup(at);
            if (depth() > ListLimits.DEEPEST) {
                return this;
            }
        }
        characters(textStart, text.length());
        elements.closeAll();
        prefixes.removeAll(declaredPrefixes);
        for (String prefix : prefixes) {
            Tag top = requireNonNull(root);
            repairs.mend(
                    Edit.insert(
                            top.start() + 1 + top.name().length(),
                            " xmlns:" + prefix + "=\"urn:undeclared:" + prefix + "\""),
                    "declared the prefix " + prefix);
        }
        return this;
    }

    private void characters(int start, int end) {
        if (text.substring(start, end).isBlank()) {
            return;
        }
        Matcher stray = STRAY_ADDRESS.matcher(text).region(start, end);
        while (stray.find()) {
            repairs.warn(stray.start(), "skipped an xmlUrl that stands outside any tag");
        }
        if (elements.isEmpty()) {
            repairs.mend(Edit.remove(start, end), "skipped text outside the document");
        } else {
            repairs.mendText(start, end);
        }
    }

    /** Returns the position after the markup that starts here. */
    private int markup(int start) {
        if (text.startsWith("<!--", start)) {
            return comment(start);
        }
        if (text.startsWith("<![CDATA[", start)) {
            return after("]]>", start);
        }
        char kind = text.charAt(start + 1);
        if (kind == '!') {
            return doctype(start);
        }
        if (kind == '?') {
            return instruction(start);
        }
        if (kind == '/') {
            int nameEnd = TagReader.nameEnd(text, start + 2);
            int close = nameEnd;
            while (close < text.length() && Character.isWhitespace(text.charAt(close))) {
                close++;
            }
            int end = text.startsWith(">", close) ? close + 1 : nameEnd;
            elements.close(text.substring(start + 2, nameEnd), start, end);
            return end;
        }
        Tag tag = TagReader.read(text, start);
        element(tag);
        return tag.end();
    }

    private int comment(int start) {
        int close = text.indexOf("-->", start + 4);
        if (close < 0) {
            repairs.mend(Edit.remove(start, start + 4), "a comment never ends; read on as if it had not begun");
            return start + 4;
        }
        if (text.indexOf("--", start + 4) < close) {
            repairs.mend(
                    new Edit(start + 4, close, text.substring(start + 4, close).replaceAll("-(?=-|\\z)", "- ")),
                    "repaired -- in a comment");
        }
        return close + 3;
    }

    private int doctype(int start) {
        int end = after(">", start);
        if (text.substring(start, end).contains("[")) {
            Matcher close = DOCTYPE_END.matcher(text);
            end = close.find(start) ? close.end() : end;
            repairs.declareEntities(text.substring(start, end));
        }
        return end;
    }

    private int instruction(int start) {
        int end = after("?>", start);
        if (start > 0 && text.startsWith("<?xml ", start)) {
            boolean first =
                    root == null && text.lastIndexOf("<?xml ", start - 1) < 0 && text.lastIndexOf("<!--", start) < 0;
            repairs.mend(
                    first ? Edit.remove(0, start) : Edit.remove(start, end),
                    "repaired an XML declaration that is not at the start");
        }
        return end;
    }

    /** Markup that never ends gives up only its first characters, so that the feeds after it are still found. */
    private int after(String terminator, int start) {
        int found = text.indexOf(terminator, start);
        if (found < 0) {
            repairs.mend(Edit.remove(start, start + 2), "skipped the start of markup that never ends");
        }
        return found < 0 ? start + 2 : found + terminator.length();
    }

    private void element(Tag tag) {
        if (root == null) {
            root = tag;
        } else if (elements.isEmpty()) {
            repairs.warn(tag.start(), "another document follows the first; read it too");
        }
        repairs.mendTag(tag);
        notePrefix(tag.name());
        tag.attributes().forEach(attribute -> notePrefix(attribute.name()));

        String around = elements.folderFor(tag);
        if (elements.isInComment() || value(tag, "isComment").equalsIgnoreCase("true")) {
            elements.open(Outline.comment(tag, around));
            return;
        }
        String url = repairs.meaning(tag.attribute("xmlUrl"))
                .replace("\t", "")
                .replace("\r", "")
                .replace("\n", "");
        String type = value(tag, "type");
        String title = value(tag, "text").isEmpty() ? value(tag, "title") : value(tag, "text");
        if (!Line.trim(url).isEmpty()) {
            Map<String, String> settings = settings(tag, type);
            Subscription feed = new Subscription(
                    Line.trim(url),
                    title,
                    around.isEmpty() ? List.of() : List.of(around),
                    value(tag, "htmlUrl"),
                    SCRAPED.matcher(type).find() || ExportedSettings.converts(settings),
                    ExportedSettings.of(settings));
            Outline outline = new Outline(tag, around, feed);
            feeds.add(outline);
            ListLimits.checkFeeds(feeds.size());
            elements.open(outline);
            return;
        }
        // Overcast lists a podcast's episodes inside it, and they go when it does.
        if (type.equals("podcast-episode")) {
            elements.openPart(new Outline(tag, around, null));
            return;
        }
        if (tag.empty()
                && (tag.attribute("xmlUrl") != null
                        || type.equalsIgnoreCase("rss")
                        || tag.attribute("url") != null
                        || !tag.sound())) {
            repairs.warn(
                    tag.start(),
                    "skipped " + (title.isEmpty() ? "an outline" : "\"" + Passwords.mask(Plain.cut(title, 60)) + "\"")
                            + ", which has no xmlUrl");
        }
        boolean folder = tag.is("outline") && !title.isEmpty();
        elements.open(
                new Outline(tag, !folder ? around : Plain.cut(FolderPath.inside(around, title), LONGEST_NAME), null));
    }

    private Map<String, String> settings(Tag tag, String type) {
        Map<String, String> settings = new LinkedHashMap<>();
        if (SCRAPED.matcher(type).find() || type.equalsIgnoreCase("JSONFeed")) {
            settings.put("type", type);
        }
        for (Tag.Attribute attribute : tag.attributes()) {
            if (ExportedSettings.isSetting(attribute.name())) {
                settings.put(attribute.name(), repairs.meaning(attribute));
            }
        }
        return settings;
    }

    private String value(Tag tag, String name) {
        return Plain.cut(Line.trim(repairs.meaning(tag.attribute(name))), LONGEST_NAME);
    }

    private void notePrefix(String name) {
        int colon = name.indexOf(':');
        if (name.startsWith("xmlns:")) {
            declaredPrefixes.add(name.substring(colon + 1));
        } else if (colon > 0) {
            prefixes.add(name.substring(0, colon));
        }
    }
}
