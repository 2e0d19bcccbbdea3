package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.WireFeedInput;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.jdom2.Document;
import org.jdom2.Element;
import org.jdom2.Namespace;

/**
 * Has ROME name the format of well-formed XML, if it knows it. It is shown only the feed's skeleton, the
 * elements down to the first entry with their attributes but without text, since building every entry would cost
 * several times the whole rest of a run.
 */
final class RomeFormatProbe {
    private static final int MOST_ELEMENTS = 32;
    private static final Set<String> STRUCTURE =
            Set.of("channel", "title", "link", "description", "item", "entry", "id", "guid");

    private final Element root;
    private Element open;
    private int skipped;
    private int elements;
    private boolean closed;

    /** The reader stands at the root element. */
    RomeFormatProbe(XMLStreamReader xml) {
        root = copy(xml);
        for (int n = 0; n < Math.min(xml.getNamespaceCount(), MOST_ELEMENTS); n++) {
            String prefix = requireNonNullElse(xml.getNamespacePrefix(n), "");
            String uri = requireNonNullElse(xml.getNamespaceURI(n), "");
            // ROME knows RSS 0.9 and 1.0 by these declarations.
            if (root.getName().equals("RDF") && !prefix.equals(root.getNamespacePrefix())) {
                root.addNamespaceDeclaration(Namespace.getNamespace(prefix, uri));
            }
        }
        open = root;
    }

    void start(XMLStreamReader xml) {
        if (closed) {
            return;
        }
        if (skipped > 0 || elements == MOST_ELEMENTS || !STRUCTURE.contains(xml.getLocalName())) {
            skipped++;
            return;
        }
        Element child = copy(xml);
        open.addContent(child);
        open = child;
        elements++;
    }

    void end() {
        if (skipped > 0) {
            skipped--;
        } else if (!closed) {
            boolean entry = open.getName().equals("item") || open.getName().equals("entry");
            closed = open.isRootElement()
                    || open.getParentElement() == null
                    || (entry && !root.getName().equals("RDF"));
            open = closed ? open : open.getParentElement();
        }
    }

    /** The format, as in "RSS 2.0". */
    String format() throws FeedException {
        String type =
                new WireFeedInput(false, Locale.US).build(new Document(root)).getFeedType();
        return type.replace("rss_", "RSS ").replace("atom_", "Atom ").replaceFirst("[NU]$|wNS$", "");
    }

    private static Element copy(XMLStreamReader xml) {
        Element element = new Element(
                xml.getLocalName(),
                requireNonNullElse(xml.getPrefix(), ""),
                requireNonNullElse(xml.getNamespaceURI(), ""));
        String version = xml.getAttributeValue(null, "version");
        return version == null ? element : element.setAttribute("version", version);
    }
}
