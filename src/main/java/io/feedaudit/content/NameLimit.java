package io.feedaudit.content;

import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;

/** Bounds the distinct names in one document, since the parser's time grows with the square of their number. */
final class NameLimit {
    static final int MOST = 1000;

    private final Set<String> names = new HashSet<>();

    /** Asked before the parser starts, because one tag with all its attributes is a single event. */
    static boolean allowsTags(String document) {
        for (int open = document.indexOf('<'); open >= 0; ) {
            int next = document.indexOf('<', open + 1);
            int end = next < 0 ? document.length() : next;
            if (end - open > MOST && values(document, open, end) > MOST) {
                return false;
            }
            open = next;
        }
        return true;
    }

    /** Takes each event of the parser, and returns whether the document is still within the limit. */
    boolean allows(XMLStreamReader2 xml, int event) {
        if (event == XMLStreamReader.START_ELEMENT) {
            names.add(xml.getPrefixedName());
            for (int n = 0; n < xml.getAttributeCount(); n++) {
                names.add(xml.getAttributePrefix(n) + ":" + xml.getAttributeLocalName(n));
            }
            for (int n = 0; n < xml.getNamespaceCount(); n++) {
                names.add("xmlns:" + xml.getNamespacePrefix(n));
            }
        } else if (event == XMLStreamReader.PROCESSING_INSTRUCTION) {
            names.add(xml.getPITarget());
        }
        return names.size() <= MOST;
    }

    /** The quoted values of a tag. CDATA and comments begin with an exclamation mark. */
    private static int values(String document, int from, int to) {
        int values = 0;
        for (int at = from; at < to && ">!".indexOf(document.charAt(at)) < 0; at++) {
            char c = document.charAt(at);
            if (c == '"' || c == '\'') {
                values++;
                at = document.indexOf(c, at + 1);
                if (at < 0) {
                    break;
                }
            }
        }
        return values;
    }
}
