package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.text.Encodings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Makes an OPML file well-formed, so that strict readers import it. */
final class WellFormedXml {
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>]*+>");
    private static final char UNDECODABLE = 0xFFFD;

    private WellFormedXml() {}

    /** A well-formed list comes back as it is. Empty if it is beyond mending. */
    static Optional<ListText> from(ListText list) {
        if (isWellFormed(list)) {
            return Optional.of(list);
        }
        ListText mended = withTrueEncoding(
                list.with(OpmlScanner.scan(list.text()).repairs().edits()));
        return Optional.of(mended).filter(WellFormedXml::isWellFormed);
    }

    private static ListText withTrueEncoding(ListText list) {
        String text = list.text();
        Charset actual = list.encoding().charset();
        Matcher declaration = DECLARATION.matcher(text);
        int end = declaration.lookingAt() ? declaration.end() : 0;
        if (list.readsAs(requireNonNullElse(Encodings.labelIn(text.substring(0, end)), UTF_8)) && isWellFormed(list)) {
            return list;
        }
        List<Edit> edits = new ArrayList<>();
        String name = actual.name().startsWith("UTF-16") && list.encoding().start() > 0 ? "UTF-16" : actual.name();
        edits.add(new Edit(0, end, "<?xml version=\"1.0\" encoding=\"" + name + "\"?>"));
        for (int at = text.indexOf(UNDECODABLE); at >= 0; at = text.indexOf(UNDECODABLE, at + 1)) {
            edits.add(new Edit(at, at + 1, "&#xFFFD;"));
        }
        return list.with(edits);
    }

    static boolean isWellFormed(ListText list) {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            SAXParser parser = factory.newSAXParser();
            // Java 24 and later count every &amp; against a small limit.
            parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
            parser.setProperty("jdk.xml.totalEntitySizeLimit", "50000000");
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            parser.parse(new ByteArrayInputStream(list.bytes()), new DefaultHandler() {
                @Override
                public InputSource resolveEntity(@Nullable String publicId, @Nullable String systemId) {
                    return new InputSource(new StringReader(""));
                }
            });
            return true;
        } catch (SAXException | IOException broken) {
            return false;
        } catch (ParserConfigurationException unsupported) {
            throw new IllegalStateException(unsupported);
        }
    }
}
