package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.aalto.stax.StreamReaderImpl;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.impl.XmlFixerReader;
import io.feedaudit.evidence.Feed;
import io.feedaudit.text.Markup;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.IOUtils;
import org.codehaus.stax2.DTDInfo;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Reads a well-formed feed in one streaming pass. Aalto reads no DTD, so no entity is ever fetched or expanded. */
final class StrictXml {
    private static final int DEEPEST = 1000;
    private static final Pattern DECLARATION = Pattern.compile("<!ENTITY\\s++([^\\s%]++)");

    private final FeedBuilder builder;
    private final NameLimit names = new NameLimit();
    private final Map<String, String> entities = new HashMap<>();
    private String complaint = "";
    private long blankLines;
    private boolean ranOut;
    private boolean hasOuterDtd;

    /** The document may still be a feed, or a page. */
    static final class NotWellFormedException extends Exception {
        NotWellFormedException(String complaint) {
            super(complaint, null, false, false);
        }

        String complaint() {
            return String.valueOf(getMessage());
        }
    }

    /** The JDK's own exception would put the place in front of the message. */
    private static final class Rejection extends XMLStreamException {
        Rejection(String message, XMLStreamReader xml) {
            super(message);
            location = xml.getLocation();
        }
    }

    StrictXml(FeedBuilder builder) {
        this.builder = builder;
    }

    /** Null if this is other XML. Blank lines before the declaration trouble no reader, nor ROME. */
    @Nullable
    Feed read(String document, Payload.Ending ending) throws NotWellFormedException {
        if (!NameLimit.allowsTags(document)) {
            throw new NotWellFormedException("a tag has more than " + NameLimit.MOST + " attributes");
        }
        String text = document.stripLeading();
        blankLines = document.chars()
                .limit(document.length() - text.length())
                .filter(c -> c == '\n')
                .count();
        try {
            XMLStreamReader2 xml = open(text);
            try {
                return read(xml, ending);
            } finally {
                xml.close();
            }
        } catch (XMLStreamException rejected) {
            throw new NotWellFormedException(complain(place(rejected.getLocation()) + Causes.describe(rejected)));
        } catch (RuntimeException rejected) {
            // Aalto and JDOM both let unchecked exceptions escape.
            throw new NotWellFormedException(complain(Causes.describe(rejected)));
        }
    }

    /** The first fault stands, as it is the one at which a strict reader stops. */
    private String complain(String fault) {
        complaint = complaint.isEmpty() ? fault : complaint;
        return complaint;
    }

    private String place(@Nullable Location at) {
        return at == null
                ? ""
                : "line " + (blankLines + at.getLineNumber()) + ", column " + at.getColumnNumber() + ": ";
    }

    private @Nullable Feed read(XMLStreamReader2 xml, Payload.Ending ending) throws XMLStreamException {
        while (next(xml) != XMLStreamConstants.START_ELEMENT) {
            if (xml.getEventType() == XMLStreamConstants.DTD) {
                DTDInfo doctype = xml.getDTDInfo();
                hasOuterDtd = doctype.getDTDSystemId() != null;
                DECLARATION
                        .matcher(requireNonNullElse(doctype.getDTDInternalSubset(), ""))
                        .results()
                        .limit(NameLimit.MOST)
                        .map(name -> "&" + name.group(1) + ";")
                        .forEach(reference -> entities.put(reference, Markup.unescape(reference)));
            }
        }
        if (!FeedElements.isRoot(name(xml))) {
            throw new Rejection("the document starts with <" + xml.getLocalName() + ">, not with the feed", xml);
        }
        FeedElements elements =
                new FeedElements(builder, xml.getPrefix(), name(xml), xml.getNamespaceURI(), attributes(xml));
        RomeExcerpt excerpt = new RomeExcerpt(xml);
        try {
            stream(xml, elements, excerpt);
        } catch (XMLStreamException rejected) {
            // Running out of text is no fault of a feed that was cut at the cap.
            if (ending == Payload.Ending.WHOLE || !ranOut) {
                throw rejected;
            }
            excerpt.cut();
        }
        String format = "";
        try {
            format = excerpt.format();
        } catch (FeedException | RuntimeException refused) {
            complain("a common feed parser refuses it: " + Causes.describe(refused));
        }
        return elements.toFeed(format, complaint);
    }

    private void stream(XMLStreamReader2 xml, FeedElements elements, RomeExcerpt excerpt) throws XMLStreamException {
        FeedElements.Attributes attributes = attributes(xml);
        while (xml.hasNext()) {
            switch (next(xml)) {
                case XMLStreamConstants.START_ELEMENT -> {
                    if (xml.getDepth() > DEEPEST) {
                        throw new Rejection("elements are nested beyond " + DEEPEST, xml);
                    }
                    elements.start(xml.getPrefix(), name(xml), attributes);
                    excerpt.start(xml);
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    elements.end(xml.getPrefix(), name(xml));
                    excerpt.end();
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    if (elements.wantsText() || excerpt.wantsText()) {
                        pass(text(xml), elements, excerpt);
                    }
                }
                case XMLStreamConstants.ENTITY_REFERENCE -> pass(entity(xml), elements, excerpt);
                default -> {}
            }
        }
    }

    private static void pass(String text, FeedElements elements, RomeExcerpt excerpt) {
        if (elements.wantsText()) {
            elements.text(text);
        }
        if (excerpt.wantsText()) {
            excerpt.text(text);
        }
    }

    private int next(XMLStreamReader2 xml) throws XMLStreamException {
        int event = xml.next();
        if (!names.allows(xml, event)) {
            throw new Rejection("there are more than " + NameLimit.MOST + " different names", xml);
        }
        return event;
    }

    private static String name(XMLStreamReader xml) {
        return xml.getLocalName().toLowerCase(Locale.ROOT);
    }

    private static FeedElements.Attributes attributes(XMLStreamReader xml) {
        return name -> {
            for (int n = 0; n < xml.getAttributeCount(); n++) {
                String prefix = xml.getAttributePrefix(n);
                if (name.equals(
                        prefix.isEmpty()
                                ? xml.getAttributeLocalName(n)
                                : prefix + ":" + xml.getAttributeLocalName(n))) {
                    return xml.getAttributeValue(n);
                }
            }
            return null;
        };
    }

    /** Text is parsed only when asked for, so its faults come late and unchecked. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        try {
            return xml.getText();
        } catch (UncheckedStreamException late) {
            throw late.getCause() instanceof XMLStreamException cause ? cause : new XMLStreamException(late);
        }
    }

    /** ROME forgives the entities of HTML 4, which it turns into numbers. One that a DTD may declare is sound, and stays as it is. */
    private String entity(XMLStreamReader xml) throws XMLStreamException {
        String reference = "&" + xml.getLocalName() + ";";
        String known = entities.get(reference);
        if (known != null) {
            return known;
        }
        try {
            if (!hasOuterDtd
                    && !IOUtils.toString(new XmlFixerReader(new StringReader("." + reference)))
                            .startsWith(".&#")) {
                throw new Rejection("the entity " + reference + " is not declared", xml);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return entities.computeIfAbsent(reference, Markup::unescape);
    }

    /** A factory for each document, since it keeps every name that it has seen. */
    private XMLStreamReader2 open(String text) throws XMLStreamException {
        InputFactoryImpl factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        StreamReaderImpl xml = (StreamReaderImpl) factory.createXMLStreamReader(new StringReader(text) {
            @Override
            public int read(char[] into, int offset, int most) throws IOException {
                int count = super.read(into, offset, most);
                ranOut |= count < 0;
                return count;
            }
        });
        // A control character pasted into a post is the commonest fault of all, and no reason to read the feed twice.
        xml.getConfig().setIllegalCharHandler(code -> {
            if (complaint.isEmpty()) {
                complain(place(xml.getCurrentLocation()) + "XML forbids the character U+%04X".formatted(code));
            }
            return ' ';
        });
        return xml;
    }
}
