package io.feedaudit.lists.tree;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** A list in YAML. The name of its {@code file} stands for that of its outermost list. */
public record YamlList(String file) implements ListFormat {
    private static final Pattern KEY = Pattern.compile("(- ++)?[a-z_][\\w-]*+:(\\s.*+)?");
    private static final Pattern ADDRESS = Pattern.compile("(- ++)?[a-z_][\\w-]*+:\\s++[\"']?\\w++://.*+");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^([ \\t]*+(?:-[ \\t]++)?+)[!$](include:)(.*+)");

    /** "- Ann: http://…" is YAML too, so it takes keys that nest, and an address under one. */
    public static boolean recognises(List<Line> lines) {
        List<Line> written = lines.stream()
                .filter(line -> !line.text().isEmpty() && !line.text().startsWith("#"))
                .toList();
        return IntStream.range(1, written.size()).anyMatch(n -> nests(written.get(n - 1), written.get(n)))
                && written.stream()
                        .anyMatch(line -> ADDRESS.matcher(line.text()).matches())
                && written.stream().noneMatch(line -> line.text().matches("[-*] \\[.*\\]\\(.*+"));
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        return new TreeFeeds(text, warnings, (old, url) -> readdress(text, old, url))
                .in(parse(withoutIncludes(text, warnings)), file);
    }

    @Override
    public List<Edit> mend(String before, String text) {
        List<Value> values = values(text);
        return values.isEmpty() ? EmptyBrackets.outgrown(text) : EmptyBrackets.lacking(values, () -> values(before));
    }

    @Override
    public int placeNear(String text, int position) {
        return EmptyBrackets.below(text, position);
    }

    /** None if the text is no valid YAML. */
    private static List<Value> values(String text) {
        try {
            return parse(withoutIncludes(text, warning -> {})).stream()
                    .flatMap(Value::all)
                    .toList();
        } catch (BadInputException broken) {
            return List.of();
        }
    }

    /** Glance replaces such lines before it reads the YAML. Here they become comments, so that no position changes. */
    private static String withoutIncludes(String text, Consumer<String> warnings) {
        LineNumbers lines = new LineNumbers(text);
        return INCLUDE.matcher(text).replaceAll(line -> {
            warnings.accept("line " + lines.at(line.start()) + ": "
                    + WrittenAddress.skipped(
                            List.of(line.group(3).strip()), "an included file is read only if you name it too"));
            return "$1#$2$3";
        });
    }

    @Override
    public String lack() {
        return "it is YAML, and " + TreeFeeds.LACK;
    }

    private static boolean nests(Line outer, Line inner) {
        return (inner.textStart() - inner.start() > outer.textStart() - outer.start()
                        || (outer.text().endsWith(":") && inner.text().startsWith("- ")))
                && KEY.matcher(outer.text()).matches()
                && KEY.matcher(inner.text()).matches();
    }

    /** The address keeps its quotes, and gets some if it needs them. An alias has no address of its own to change. */
    private static List<Edit> readdress(String text, Value old, String url) {
        String written = text.substring(old.start, old.end);
        int inside = written.lastIndexOf(old.text);
        boolean fits = url.matches(
                written.endsWith("'") ? "[^']*+" : written.endsWith("\"") ? "[^\"\\\\]*+" : "[^\\s,\\[\\]{}]*+(?<!:)");
        if (inside >= 0 && fits) {
            return List.of(new Edit(old.start + inside, old.start + inside + old.text.length(), url));
        }
        return written.startsWith("*")
                ? List.of()
                : List.of(new Edit(old.start, old.end, "'" + url.replace("'", "''") + "'"));
    }

    /** From events, so that no alias is expanded and no tag is obeyed. */
    private static List<Value> parse(String text) {
        TreeBuilder tree = new TreeBuilder();
        Map<Anchor, String> anchors = new HashMap<>();
        Positions positions = new Positions(text);
        int lastEnd = 0;
        try {
            LoadSettings settings = LoadSettings.builder()
                    .setCodePointLimit(Integer.MAX_VALUE)
                    .setBufferSize(1 << 16)
                    .build();
            for (Event event : new Parse(settings).parseString(text)) {
                int start = positions.of(event.getStartMark().orElseThrow());
                int end = positions.of(event.getEndMark().orElseThrow());
                if (event instanceof CollectionEndEvent) {
                    // A block has no closing bracket, and ends with its last value.
                    lastEnd = end > start ? end : lastEnd;
                    tree.close(lastEnd);
                } else if (event instanceof NodeEvent node) {
                    String value = event instanceof ScalarEvent scalar
                            ? scalar.getValue().strip()
                            : "";
                    if (event instanceof AliasEvent alias) {
                        value = Optional.ofNullable(anchors.get(alias.getAlias()))
                                .orElseThrow(() -> invalid(event.getStartMark()));
                    } else if (node.getAnchor().isPresent()) {
                        anchors.put(node.getAnchor().get(), value);
                    }
                    int dash = dashBefore(text, start);
                    lastEnd = withoutBlanks(text, end);
                    if (tree.awaitsKey() && event instanceof CollectionStartEvent) {
                        throw invalid(event.getStartMark());
                    } else if (tree.awaitsKey()) {
                        tree.key(value, start);
                    } else if (event instanceof CollectionStartEvent) {
                        tree.open(
                                event instanceof MappingStartEvent ? Value.Kind.MAPPING : Value.Kind.LIST, dash, start);
                    } else {
                        tree.scalar(value, dash, Math.min(start, lastEnd), lastEnd);
                    }
                }
            }
        } catch (YamlEngineException broken) {
            // The parser's own message quotes the text, which may hold a password.
            throw invalid(
                    broken instanceof MarkedYamlEngineException marked ? marked.getProblemMark() : Optional.empty());
        }
        return tree.documents();
    }

    private static int dashBefore(String text, int start) {
        int at = withoutBlanks(text, start) - 1;
        return at >= 0 && text.charAt(at) == '-' && (at == 0 || Line.isBlank(text.charAt(at - 1))) ? at : start;
    }

    private static int withoutBlanks(String text, int end) {
        int at = end;
        while (at > 0 && text.charAt(at - 1) <= ' ') {
            at--;
        }
        return at;
    }

    private static BadInputException invalid(Optional<Mark> at) {
        return new BadInputException("it is not valid YAML"
                + at.map(mark -> ", at line " + (mark.getLine() + 1) + ", column " + (mark.getColumn() + 1))
                        .orElse(""));
    }

    /** The parser counts code points, and edits count chars. */
    private static final class Positions {
        private final String text;
        private int codePoints;
        private int chars;

        Positions(String text) {
            this.text = text;
        }

        int of(Mark mark) {
            chars = text.offsetByCodePoints(chars, mark.getIndex() - codePoints);
            codePoints = mark.getIndex();
            return chars;
        }
    }
}
