package io.feedaudit.content;

import com.rometools.rome.feed.WireFeed;
import com.rometools.rome.feed.synd.SyndFeedImpl;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.WireFeedInput;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.jdom2.Document;
import org.jdom2.Element;
import org.jdom2.Namespace;

/**
 * What ROME is shown of a well-formed feed, to judge it: all but the entries, and of those each kind of field once. The
 * values that ROME refuses are the feed's own, such as an hour to skip, and building every entry would cost several times
 * the rest of a run.
 */
final class RomeExcerpt {
    private static final int MOST_ELEMENTS = 10_000;

    /** ROME refuses no date, and spends most of its time on them. */
    private static final Set<String> DATES = Set.of(
            "pubDate", "lastBuildDate", "date", "updated", "published", "modified", "issued", "created", "updateBase");

    private final Element root;
    private final Set<String> entryFields = new HashSet<>();
    private final StringBuilder text = new StringBuilder();
    private Element open;
    private int elements;
    private int skipped;

    /** The reader stands at the root element. */
    RomeExcerpt(XMLStreamReader xml) {
        root = element(xml);
        open = root;
        // ROME knows RSS 0.9 and 1.0 by these declarations.
        for (int n = 0; n < xml.getNamespaceCount(); n++) {
            root.addNamespaceDeclaration(Namespace.getNamespace(xml.getNamespacePrefix(n), xml.getNamespaceURI(n)));
        }
    }

    void start(XMLStreamReader xml) {
        if (skipped > 0
                || elements >= MOST_ELEMENTS
                || DATES.contains(xml.getLocalName())
                || (isEntry(open) && !isNewField(xml))) {
            skipped++;
        } else {
            Element child = element(xml);
            open.addContent(child);
            open = child;
            text.setLength(0);
            elements++;
        }
    }

    void end() {
        if (skipped > 0) {
            skipped--;
        } else if (!open.equals(root)) {
            Element ended = open;
            open = ended.getParentElement();
            if (!text.isEmpty()) {
                ended.addContent(text.toString());
                text.setLength(0);
            }
            if (isEntry(ended) && ended.getContentSize() == 0 && !entryFields.add("")) {
                open.removeContent(open.getContentSize() - 1);
                elements--;
            }
        }
    }

    boolean wantsText() {
        return skipped == 0 && !isEntry(open) && open.getContentSize() == 0;
    }

    void text(String piece) {
        text.append(piece);
    }

    /** Leaves out the element in which the document was cut, since its value may be half of one. */
    void cut() {
        if (!open.equals(root) && open.getContentSize() == 0 && !open.getName().equals("channel")) {
            open.detach();
        }
    }

    /** The format, as in "RSS 2.0". ROME also refuses with unchecked exceptions. */
    String format() throws FeedException {
        WireFeed feed = new WireFeedInput(false, Locale.US).build(new Document(root));
        return new SyndFeedImpl(feed)
                .getFeedType()
                .replace("rss_", "RSS ")
                .replace("atom_", "Atom ")
                .replaceFirst("[NU]$|wNS$", "");
    }

    /** Atom 0.3 says how each text is encoded, and ROME refuses what it cannot decode. */
    private boolean isNewField(XMLStreamReader xml) {
        return entryFields.add(xml.getLocalName()) || xml.getAttributeValue(null, "mode") != null;
    }

    private static boolean isEntry(Element element) {
        return element.getName().equals("item") || element.getName().equals("entry");
    }

    private static Element element(XMLStreamReader xml) {
        Element element = new Element(xml.getLocalName(), xml.getPrefix(), xml.getNamespaceURI());
        for (int n = 0; n < xml.getAttributeCount(); n++) {
            element.setAttribute(
                    xml.getAttributeLocalName(n),
                    xml.getAttributeValue(n),
                    Namespace.getNamespace(xml.getAttributePrefix(n), xml.getAttributeNamespace(n)));
        }
        return element;
    }
}
