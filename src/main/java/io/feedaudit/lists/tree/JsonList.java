package io.feedaudit.lists.tree;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A list in JSON. The name of its {@code file} stands for that of its outermost list. */
public record JsonList(String file) implements ListFormat {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\w.+-]++|\\S");

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        return new TreeFeeds(text, warnings, (old, url) -> readdress(text, old, url)).in(parse(text), file);
    }

    @Override
    public String lack() {
        return "it is JSON, and " + TreeFeeds.LACK;
    }

    /** A comma stands between any two values, and nowhere else. */
    @Override
    public List<Edit> mend(String before, String text) {
        List<Edit> edits = new ArrayList<>();
        int depth = 0;
        int lastEnd = 0;
        char last = '[';
        for (Matcher token = TOKEN.matcher(text); token.find(); lastEnd = token.end()) {
            char first = text.charAt(token.start());
            boolean closes = first == ']' || first == '}';
            if (closes && last == ',') {
                edits.add(Edit.remove(
                        lastEnd - 1, text.substring(lastEnd, token.start()).matches(" *+") ? token.start() : lastEnd));
            } else if (depth > 0 && !closes && ",:".indexOf(first) < 0 && "[{,:".indexOf(last) < 0) {
                edits.add(Edit.insert(lastEnd, ","));
            }
            depth += closes ? -1 : first == '[' || first == '{' ? 1 : 0;
            last = first;
        }
        return edits;
    }

    /** Escapes its slashes if the old address did. */
    private static List<Edit> readdress(String text, Value old, String url) {
        String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(url));
        boolean slashes = text.substring(old.start, old.end).contains("\\/");
        return List.of(new Edit(old.start + 1, old.end - 1, slashes ? escaped.replace("/", "\\/") : escaped));
    }

    private static List<Value> parse(String text) {
        TreeBuilder tree = new TreeBuilder();
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                int start = (int) parser.currentTokenLocation().getCharOffset();
                switch (token) {
                    case FIELD_NAME -> tree.key(parser.currentName(), start);
                    case START_ARRAY -> tree.open(Value.Kind.LIST, start, start);
                    case START_OBJECT -> tree.open(Value.Kind.MAPPING, start, start);
                    case END_ARRAY, END_OBJECT -> tree.close(start + 1);
                    case VALUE_NULL -> tree.scalar("", start, start, start + "null".length());
                    default ->
                        tree.scalar(parser.getText().strip(), start, start, (int)
                                parser.currentLocation().getCharOffset());
                }
            }
        } catch (IOException broken) {
            // The parser's own message quotes the text, which may hold a password.
            JsonLocation at = broken instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new BadInputException("it is not valid JSON"
                    + (at == null ? "" : ", at line " + at.getLineNr() + ", column " + at.getColumnNr()));
        }
        return tree.documents();
    }
}
