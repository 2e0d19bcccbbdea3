package io.feedaudit.lists.markdown;

import static io.feedaudit.lists.markdown.MarkdownDocument.firstLine;
import static io.feedaudit.lists.markdown.MarkdownDocument.lastLine;

import io.feedaudit.lists.entry.FeedLinkHint;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.text.TextList;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.jspecify.annotations.Nullable;

/**
 * Lines that hold only an address each: in code, in a quotation, or by themselves.
 *
 * @param own these lines, with their fences
 * @param title the line above that names their feed; null if there is none
 */
record AddressBlock(
        List<Line> addresses,
        Passage own,
        boolean isCode,
        @Nullable Line title) {
    private static final Pattern WRAPPING = Pattern.compile("[\\s>`*_]*+|(?i:<br ?/?>)|\\\\");

    static List<AddressBlock> in(MarkdownDocument document) {
        List<AddressBlock> blocks = new ArrayList<>();
        for (int number = 1; number <= document.lines().size(); number++) {
            int first = number;
            while (number <= document.lines().size() && holdsOnlyAnAddress(document, document.line(number))) {
                number++;
            }
            if (number > first) {
                of(document, document.lines().subList(first - 1, number - 1)).ifPresent(blocks::add);
            }
        }
        return blocks;
    }

    /** With or without a label such as "RSS:". An item of a list is an entry by itself. */
    static boolean holdsOnlyAnAddress(MarkdownDocument document, Line line) {
        List<MarkdownLink> links = document.linksOn(line);
        Node block = document.blockOf(line);
        if (links.size() != 1
                || links.get(0).isTitled()
                || (block != null && (!(block instanceof ListItem) || firstLine(block) == line.number()))) {
            return false;
        }
        Edit span = links.get(0).span();
        String before = TextList.before(line, span.start(), 100);
        return (WRAPPING.matcher(before).matches() || FeedLinkHint.isLabel(before))
                && WRAPPING.matcher(
                                line.text().substring(Math.min(line.text().length(), span.end() - line.textStart())))
                        .matches();
    }

    /** What goes with its addresses. Blocks that are set off by an empty line take that along. */
    Passage whole(MarkdownDocument document) {
        if (title == null) {
            return own;
        }
        Line last = own.last();
        if (document.blockOf(title) instanceof ListItem item) {
            Line end = Passage.ofItem(document, item).last();
            return new Passage(title, end.number() > last.number() ? end : last);
        }
        boolean spaced = last.number() < document.lines().size()
                && document.line(last.number() + 1).text().isEmpty();
        return new Passage(title, spaced ? document.line(last.number() + 1) : last);
    }

    /** Empty if they are only a part of some code. */
    private static Optional<AddressBlock> of(MarkdownDocument document, List<Line> addresses) {
        Passage own = new Passage(addresses.get(0), addresses.get(addresses.size() - 1));
        Node code = document.codeOf(own.first());
        if (code != null) {
            int fence = code instanceof FencedCodeBlock ? 1 : 0;
            if (firstLine(code) + fence != own.first().number()
                    || lastLine(code) - fence != own.last().number()) {
                return Optional.empty();
            }
            own = new Passage(document.line(firstLine(code)), document.line(lastLine(code)));
        }
        boolean isCode = code != null || own.first().text().matches("[`>].*");
        AddressBlock block = new AddressBlock(addresses, own, isCode, null);
        return Optional.of(new AddressBlock(addresses, own, isCode, block.titleIn(document)));
    }

    /** Words above several addresses are a folder's name, unless they link to the site of them all. */
    private @Nullable Line titleIn(MarkdownDocument document) {
        Line above = written(document, own.first(), -1);
        Line below = written(document, own.last(), 1);
        if (above == null
                || document.codeOf(above) != null
                || holdsOnlyAnAddress(document, above)
                || (below != null && continues(document, below))) {
            return null;
        }
        Node block = document.blockOf(above);
        Line title = block instanceof ListItem
                ? document.line(firstLine(block))
                : block == null ? startOfText(document, above, below) : above;
        if (title == null
                || block instanceof TableBlock
                || (document.blockOf(title) instanceof Heading heading && !isWholeSection(document, heading, below))) {
            return null;
        }
        boolean linked = document.linksOn(title).stream()
                .anyMatch(link -> block != null || document.blockOf(title) != null || link.leads(title));
        boolean single = addresses.size() == 1;
        return (linked
                        ? single || isCode || block instanceof ListItem
                        : single && (isCode || block instanceof ListItem))
                ? title
                : null;
    }

    /** A further address or block of code shows that the words above are about more than this one. */
    private static boolean continues(MarkdownDocument document, Line below) {
        Node code = document.codeOf(below);
        return holdsOnlyAnAddress(
                document,
                code instanceof FencedCodeBlock && lastLine(code) > below.number()
                        ? document.line(below.number() + 1)
                        : below);
    }

    /** One line of description may stand between a title and its address. */
    private static @Nullable Line startOfText(MarkdownDocument document, Line last, @Nullable Line below) {
        Line above = written(document, last, -1);
        if (above == null || document.codeOf(above) != null || holdsOnlyAnAddress(document, above)) {
            return last;
        }
        if (document.blockOf(above) instanceof Heading heading) {
            return document.linksOn(last).isEmpty() && isWholeSection(document, heading, below) ? above : last;
        }
        return above.number() + 1 < last.number()
                ? last
                : document.linksOn(above).stream().anyMatch(link -> link.leads(above)) ? above : null;
    }

    /** What else stands under a heading needs it. */
    private static boolean isWholeSection(MarkdownDocument document, Heading heading, @Nullable Line below) {
        return heading.getLevel() > 1
                && firstLine(heading) == lastLine(heading)
                && (below == null
                        || (document.blockOf(below) instanceof Heading next && next.getLevel() <= heading.getLevel()));
    }

    /** The nearest line in that direction that is not empty. */
    private static @Nullable Line written(MarkdownDocument document, Line from, int step) {
        for (int number = from.number() + step;
                number > 0 && number <= document.lines().size();
                number += step) {
            if (!document.line(number).text().isEmpty()) {
                return document.line(number);
            }
        }
        return null;
    }
}
