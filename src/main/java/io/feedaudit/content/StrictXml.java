package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.rometools.rome.io.FeedException;
import io.feedaudit.evidence.Feed;
import io.feedaudit.text.Encodings;
import io.feedaudit.text.Markup;
import io.feedaudit.trouble.Causes;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Reads a well-formed feed in one streaming pass. Aalto reads no DTD, so no entity is ever fetched or expanded. */
final class StrictXml {
    private static final int DEEPEST = 1000;

    /** A feed, or why it was rejected. With neither, the document is something else. */
    record Result(@Nullable Feed feed, String complaint) {
        static final Result OTHER = new Result(null, "");
    }

    /** The JDK's own exception would put the place in front of the message. */
    private static final class Rejection extends XMLStreamException {
        Rejection(String message, XMLStreamReader xml) {
            super(message);
            location = xml.getLocation();
        }
    }

    private final Payload payload;
    private final Encodings.Detected encoding;
    private final FeedBuilder builder;
    private final NameLimit names = new NameLimit();
    private final Map<String, String> lowerCased = new HashMap<>();
    private boolean hasDoctype;

    StrictXml(Payload payload, Encodings.Detected encoding, FeedBuilder builder) {
        this.payload = payload;
        this.encoding = encoding;
        this.builder = builder;
    }

    Result read() {
        XmlBytes bytes = new XmlBytes(payload.bytes(), encoding, names);
        try {
            XMLStreamReader2 xml = (XMLStreamReader2) factory().createXMLStreamReader(bytes, "UTF-8");
            try {
                return read(xml, bytes);
            } finally {
                xml.close();
            }
        } catch (XMLStreamException rejected) {
            Location at = rejected.getLocation();
            String place = at == null ? "" : "line " + at.getLineNumber() + ", column " + at.getColumnNumber() + ": ";
            return new Result(null, place + Causes.describe(rejected));
        } catch (FeedException | RuntimeException rejected) {
            // ROME and the parser both let unchecked exceptions escape.
            return new Result(null, "not a version of RSS or Atom that ROME knows: " + Causes.describe(rejected));
        }
    }

    private Result read(XMLStreamReader2 xml, XmlBytes bytes) throws XMLStreamException, FeedException {
        while (next(xml) != XMLStreamConstants.START_ELEMENT) {
            hasDoctype |= xml.getEventType() == XMLStreamConstants.DTD;
        }
        String root = name(xml);
        if (!FeedElements.isRoot(root)) {
            throw new Rejection("the document starts with <" + xml.getLocalName() + ">, not with the feed", xml);
        }
        boolean atom = requireNonNullElse(xml.getNamespaceURI(), "")
                .toLowerCase(Locale.ROOT)
                .contains("atom");
        FeedElements elements = new FeedElements(builder, xml.getPrefix(), attributes(xml));
        RomeFormatProbe judge = new RomeFormatProbe(xml);
        try {
            stream(xml, elements, judge);
        } catch (XMLStreamException rejected) {
            // Running out of bytes is no fault of a feed that was cut at the cap.
            if (payload.ending() == Payload.Ending.WHOLE || !bytes.ranOut()) {
                throw rejected;
            }
        }
        elements.finish();
        return elements.isFeed(root, atom)
                ? new Result(elements.toFeed(judge.format(), encoding.charset(), ""), "")
                : Result.OTHER;
    }

    private void stream(XMLStreamReader2 xml, FeedElements elements, RomeFormatProbe judge) throws XMLStreamException {
        FeedElements.Attributes attributes = attributes(xml);
        int depth = 0;
        while (xml.hasNext()) {
            switch (next(xml)) {
                case XMLStreamConstants.START_ELEMENT -> {
                    if (++depth > DEEPEST) {
                        throw new Rejection("elements are nested beyond " + DEEPEST, xml);
                    }
                    elements.start(xml.getPrefix(), name(xml), attributes);
                    judge.start(xml);
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    depth--;
                    elements.end(xml.getPrefix(), name(xml));
                    judge.end();
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> {
                    if (elements.wantsText()) {
                        elements.text(text(xml));
                    }
                }
                case XMLStreamConstants.ENTITY_REFERENCE -> entity(xml, elements);
                default -> {}
            }
        }
    }

    private static FeedElements.Attributes attributes(XMLStreamReader xml) {
        return name -> {
            for (int n = 0; n < xml.getAttributeCount(); n++) {
                String prefix = xml.getAttributePrefix(n);
                if (name.equals((prefix.isEmpty() ? "" : prefix + ":") + xml.getAttributeLocalName(n))) {
                    return xml.getAttributeValue(n);
                }
            }
            return null;
        };
    }

    private int next(XMLStreamReader2 xml) throws XMLStreamException {
        int event = xml.next();
        if (!names.allows(xml, event)) {
            throw new Rejection("there are more than " + NameLimit.MOST + " different names", xml);
        }
        return event;
    }

    private String name(XMLStreamReader xml) {
        return lowerCased.computeIfAbsent(xml.getLocalName(), written -> written.toLowerCase(Locale.ROOT));
    }

    /** Text is parsed only when asked for, so its faults come late and unchecked. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        try {
            return xml.getText();
        } catch (UncheckedStreamException late) {
            throw late.getCause() instanceof XMLStreamException cause ? cause : new XMLStreamException(late);
        }
    }

    /** ROME forgives HTML's entities, and a DTD may declare others. */
    private void entity(XMLStreamReader xml, FeedElements elements) throws XMLStreamException {
        String meaning = Markup.meaning(xml.getLocalName());
        if (meaning == null && !hasDoctype) {
            throw new Rejection("the entity &" + xml.getLocalName() + "; is not declared", xml);
        }
        if (meaning != null && elements.wantsText()) {
            elements.text(meaning);
        }
    }

    /** One for each document, since a factory keeps every name that it has seen. */
    private static XMLInputFactory factory() {
        InputFactoryImpl factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        return factory;
    }
}
