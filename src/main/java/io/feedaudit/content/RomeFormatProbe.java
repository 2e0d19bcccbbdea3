package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.WireFeedInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.jdom2.Document;
import org.jdom2.Element;
import org.jdom2.Namespace;
import org.jspecify.annotations.Nullable;

/**
 * Has ROME name the format of well-formed XML, if it knows it. It is shown only the feed's skeleton, the
 * elements down to the first entry with their attributes but without text, since building every entry would cost
 * several times the whole rest of a run.
 */
final class RomeFormatProbe {
    private static final int MOST_ELEMENTS = 32;
    private static final Set<String> STRUCTURE =
            Set.of("channel", "title", "link", "description", "item", "entry", "id", "guid");

    private static final KnownSkeletons KNOWN = new KnownSkeletons();

    /** An element of the skeleton. {@code parent} is its parent's place among them, or -1 for the root. */
    private record Node(
            int parent,
            String name,
            String prefix,
            String uri,
            @Nullable String version) {}

    private final List<Node> nodes = new ArrayList<>();
    private final List<Namespace> declared = new ArrayList<>(0);
    private final boolean rdf;
    private int open;
    private int skipped;
    private boolean closed;

    /** The reader stands at the root element. */
    RomeFormatProbe(XMLStreamReader xml) {
        Node root = node(-1, xml);
        nodes.add(root);
        rdf = root.name().equals("RDF");
        // ROME knows RSS 0.9 and 1.0 by these declarations.
        for (int n = 0; rdf && n < Math.min(xml.getNamespaceCount(), MOST_ELEMENTS); n++) {
            String prefix = requireNonNullElse(xml.getNamespacePrefix(n), "");
            if (!prefix.equals(root.prefix())) {
                declared.add(Namespace.getNamespace(prefix, requireNonNullElse(xml.getNamespaceURI(n), "")));
            }
        }
    }

    void start(XMLStreamReader xml) {
        if (closed) {
            return;
        }
        if (skipped > 0 || nodes.size() > MOST_ELEMENTS || !STRUCTURE.contains(xml.getLocalName())) {
            skipped++;
            return;
        }
        nodes.add(node(open, xml));
        open = nodes.size() - 1;
    }

    void end() {
        if (skipped > 0) {
            skipped--;
        } else if (!closed) {
            Node ended = nodes.get(open);
            boolean entry = ended.name().equals("item") || ended.name().equals("entry");
            closed = ended.parent() < 0 || (entry && !rdf);
            open = ended.parent();
        }
    }

    /** The format, as in "RSS 2.0". */
    String format() throws FeedException {
        String skeleton = spelled();
        String format = KNOWN.formatOf(skeleton);
        if (format == null) {
            String type = new WireFeedInput(false, Locale.US).build(document()).getFeedType();
            format = type.replace("rss_", "RSS ").replace("atom_", "Atom ").replaceFirst("[NU]$|wNS$", "");
            KNOWN.remember(skeleton, format);
        }
        return format;
    }

    /** All that ROME would see. No XML holds the character that parts the pieces. */
    private String spelled() {
        StringBuilder text = new StringBuilder(512);
        for (Namespace namespace : declared) {
            text.append(namespace.getPrefix())
                    .append('\0')
                    .append(namespace.getURI())
                    .append('\0');
        }
        for (Node node : nodes) {
            text.append(node.parent()).append('\0').append(node.name()).append('\0');
            text.append(node.prefix()).append('\0').append(node.uri()).append('\0');
            text.append(node.version() == null ? "" : "=" + node.version()).append('\0');
        }
        return text.toString();
    }

    private Document document() {
        List<Element> elements = new ArrayList<>();
        for (Node node : nodes) {
            Element element = new Element(node.name(), node.prefix(), node.uri());
            if (node.version() != null) {
                element.setAttribute("version", node.version());
            }
            if (node.parent() >= 0) {
                elements.get(node.parent()).addContent(element);
            }
            elements.add(element);
        }
        declared.forEach(elements.get(0)::addNamespaceDeclaration);
        return new Document(elements.get(0));
    }

    private static Node node(int parent, XMLStreamReader xml) {
        return new Node(
                parent,
                xml.getLocalName(),
                requireNonNullElse(xml.getPrefix(), ""),
                requireNonNullElse(xml.getNamespaceURI(), ""),
                xml.getAttributeValue(null, "version"));
    }
}
