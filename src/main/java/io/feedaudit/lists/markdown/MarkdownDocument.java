package io.feedaudit.lists.markdown;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Markup;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * The links of a Markdown file, and the block that each line is in. Bare addresses are found in the source, since a
 * parser takes the underscores and asterisks in one for emphasis.
 */
final class MarkdownDocument {
    private static final Pattern WEB = Pattern.compile("(?i)(https?|feed)://");
    private static final Pattern HTML_TAG = Pattern.compile(
            "(?i)<a\\s[^<>]*?href=[\"']([^\"'<>]*+)[\"'][^<>]*+>(?:(.{0,300}?)</a>)?|<[a-z][\\w-]*+\\s[^<>]*+>");

    /** A list and its item. What lies deeper than the parser goes, it takes for text, so that is refused. */
    private static final int BLOCKS_PER_LEVEL = 2;

    private final String text;
    private final BitSet markup = new BitSet();
    private final Map<String, Integer> definitions = new HashMap<>();

    private final List<Line> lines;

    /** These three are by line number. */
    private final Map<Integer, List<MarkdownLink>> links = new HashMap<>();

    private final Map<Integer, Node> blocks = new HashMap<>();
    private final Map<Integer, Node> code = new HashMap<>();

    MarkdownDocument(String text) {
        this.text = text;
        this.lines = Line.split(text);
        Node document = Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .maxOpenBlockParsers(BLOCKS_PER_LEVEL * (ListLimits.DEEPEST + 2))
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build()
                .parse(text);
        walk(document, this::note);
        walk(document, node -> {
            if (node instanceof Link link && !link.getSourceSpans().isEmpty()) {
                add(link);
            }
        });
        for (Line line : lines) {
            List<MarkdownLink> all = withBareLinks(line);
            if (!all.isEmpty()) {
                links.put(line.number(), all);
            }
        }
    }

    List<Line> lines() {
        return lines;
    }

    Line line(int number) {
        return lines.get(number - 1);
    }

    /** The fenced or indented code that a line belongs to. */
    @Nullable
    Node codeOf(Line line) {
        return code.get(line.number());
    }

    /** The innermost list item, table or heading around a line. */
    @Nullable
    Node blockOf(Line line) {
        return blocks.get(line.number());
    }

    List<MarkdownLink> linksOn(Line line) {
        return links.getOrDefault(line.number(), List.of());
    }

    /** Whether it is a comment, a picture or a link's definition. */
    boolean isMarkup(Line line) {
        return markup.get(line.textStart());
    }

    private List<MarkdownLink> withBareLinks(Line line) {
        List<MarkdownLink> found = new ArrayList<>(links.getOrDefault(line.number(), List.of()));

        BitSet tags = new BitSet();
        for (Matcher tag = HTML_TAG.matcher(text).region(line.textStart(), line.textEnd()); tag.find(); ) {
            tags.set(tag.start() - line.start(), tag.end() - line.start());
            if (tag.group(1) != null && WEB.matcher(tag.group(1)).lookingAt() && !markup.get(tag.start())) {
                int start = tag.start(1);
                int end = tag.end(1);
                found.add(new MarkdownLink(
                        Markup.unescape(tag.group(1)),
                        tag.group(2) == null ? "" : tag.group(2).replaceAll("<[^>]*+>", ""),
                        false,
                        Edit.remove(tag.start(), tag.end()),
                        url -> List.of(new Edit(start, end, Markup.escape(url)))));
            }
        }
        WrittenAddress.in(line).stream()
                .filter(address -> !markup.get(address.start()) && !tags.get(address.start() - line.start()))
                .forEach(address -> found.add(MarkdownLink.bare(address)));
        found.sort(Comparator.comparingInt(link -> link.span().start()));
        return found;
    }

    static String words(Node parent) {
        StringBuilder words = new StringBuilder();
        walk(
                parent,
                node -> words.append(
                        node instanceof Text plain
                                ? plain.getLiteral()
                                : node instanceof Code code ? code.getLiteral() : ""));
        return words.toString().strip();
    }

    static int firstLine(Node block) {
        return block.getSourceSpans().get(0).getLineIndex() + 1;
    }

    static int lastLine(Node block) {
        List<SourceSpan> spans = block.getSourceSpans();
        return spans.get(spans.size() - 1).getLineIndex() + 1;
    }

    private void note(Node node) {
        if (node.getSourceSpans().isEmpty()) {
            return;
        }
        if (node instanceof ListItem || node instanceof BlockQuote) {
            ListLimits.checkDepth((int) Stream.iterate(node, Objects::nonNull, Node::getParent)
                    .filter(around -> around instanceof ListItem || around instanceof BlockQuote)
                    .count());
        }
        Edit span = spanOf(node);
        if (node instanceof ListItem || node instanceof TableBlock || node instanceof Heading) {
            node.getSourceSpans().forEach(line -> blocks.put(line.getLineIndex() + 1, node));
        } else if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            IntStream.rangeClosed(firstLine(node), lastLine(node)).forEach(line -> code.put(line, node));
        } else if (node instanceof LinkReferenceDefinition definition) {
            definitions.putIfAbsent(definition.getDestination(), text.indexOf("]:", span.start()) + 2);
            markup.set(span.start(), span.end());
        } else if (node instanceof Image
                || ((node instanceof HtmlBlock || node instanceof HtmlInline)
                        && text.substring(span.start(), span.end()).strip().startsWith("<!--"))) {
            markup.set(span.start(), span.end());
        }
    }

    private void add(Link link) {
        Edit span = spanOf(link);
        if (text.startsWith("<", span.start())) {
            return;
        }
        markup.set(span.start(), span.end());
        String url = link.getDestination();
        if (WEB.matcher(url).lookingAt()) {
            int from = text.startsWith(")", span.end() - 1)
                    ? text.lastIndexOf("](", span.end()) + 2
                    : definitions.getOrDefault(url, text.length());
            links.computeIfAbsent(firstLine(link), unused -> new ArrayList<>())
                    .add(MarkdownLink.labelled(text, url, words(link), span, from));
        }
    }

    private Edit spanOf(Node node) {
        List<SourceSpan> spans = node.getSourceSpans();
        SourceSpan last = spans.get(spans.size() - 1);
        int end = Math.min(text.length(), last.getInputIndex() + last.getLength());
        return Edit.remove(Math.min(end, spans.get(0).getInputIndex()), end);
    }

    /** Without recursion, since a stranger's file may nest without end. */
    private static void walk(Node top, Consumer<Node> visit) {
        Node node = top.getFirstChild();
        while (node != null) {
            visit.accept(node);
            Node next = node.getFirstChild();
            for (; next == null && !node.equals(top); node = node.getParent()) {
                next = node.getNext();
            }
            node = next;
        }
    }
}
