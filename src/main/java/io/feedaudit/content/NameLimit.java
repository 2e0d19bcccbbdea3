package io.feedaudit.content;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/** Bounds the distinct names in one document, since the parser's time grows with the square of their number. */
final class NameLimit {
    static final int MOST = 1000;
    /** A shorter tag cannot hold enough names to matter. */
    private static final int LONG_STRETCH = 96 * 1024;

    private final Map<String, Set<String>> namesByPrefix = new HashMap<>();
    private final Set<String> elements = new HashSet<>();
    private int names;
    private int chunkStart;
    private int eventStart;
    private int scanned;
    private boolean inTag;
    private byte quote;
    private int values;

    /** Takes each event of the parser, and returns whether the document is still within the limit. */
    boolean allows(XMLStreamReader2 xml, int event) {
        eventStart = chunkStart;
        if (event == XMLStreamReader.START_ELEMENT) {
            if (elements.add(xml.getPrefixedName())) {
                note(xml.getPrefix(), xml.getLocalName());
            }
            for (int n = 0; n < xml.getAttributeCount(); n++) {
                note(xml.getAttributePrefix(n), xml.getAttributeLocalName(n));
            }
            for (int n = 0; n < xml.getNamespaceCount(); n++) {
                note("xmlns", xml.getNamespacePrefix(n));
            }
        } else if (event == XMLStreamReader.ENTITY_REFERENCE) {
            note("", xml.getLocalName());
        } else if (event == XMLStreamReader.PROCESSING_INSTRUCTION) {
            note("", xml.getPITarget());
        }
        return names <= MOST;
    }

    /** Takes each chunk before the parser does, because one tag with all its attributes is a single event. */
    boolean allows(byte[] document, int from, int to) {
        chunkStart = from;
        if (to - eventStart > LONG_STRETCH) {
            inTag &= scanned >= eventStart;
            scanned = Math.max(scanned, eventStart);
            while (scanned < to && values <= MOST) {
                scanned = inTag ? scanned : XmlBytes.indexOf(document, '<', scanned, to);
                if (scanned < to) {
                    scan(document[scanned++]);
                }
            }
        }
        return values <= MOST;
    }

    private void note(String prefix, String name) {
        names += namesByPrefix.computeIfAbsent(prefix, first -> new HashSet<>()).add(name) ? 1 : 0;
    }

    private void scan(byte next) {
        if (next == '<') {
            inTag = true;
            quote = 0;
            values = 0;
        } else if (inTag && quote == 0) {
            // CDATA and comments begin with an exclamation mark.
            inTag = next != '>' && next != '!';
            quote = next == '"' || next == '\'' ? next : 0;
        } else if (inTag && next == quote) {
            quote = 0;
            values++;
        }
    }
}
