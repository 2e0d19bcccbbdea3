package io.feedaudit.lists.opml;

import static io.feedaudit.text.DecodedText.UNDECODABLE;

import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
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
public final class WellFormedXml {
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml\\s[^>]*+>");

    private WellFormedXml() {}

    /** A well-formed list comes back as it is. Empty if it is beyond mending. */
    public static Optional<DecodedText> from(DecodedText list) {
        if (isWellFormed(list)) {
            return Optional.of(list);
        }
        DecodedText mended = withTrueEncoding(
                list.with(OpmlScanner.scan(list.text()).repairs().edits()));
        return Optional.of(mended).filter(WellFormedXml::isWellFormed);
    }

    private static DecodedText withTrueEncoding(DecodedText list) {
        if (isWellFormed(list)) {
            return list;
        }
        String text = list.text();
        Matcher declaration = DECLARATION.matcher(text);
        List<Edit> edits = new ArrayList<>();
        // The JDK's own names, such as x-windows-949, are known to no other parser.
        String name = list.charset().name().replaceFirst("(?<=UTF-16)[BL]E", "").replace("x-windows-949", "EUC-KR");
        edits.add(new Edit(
                0,
                declaration.lookingAt() ? declaration.end() : 0,
                "<?xml version=\"1.0\" encoding=\"" + name + "\"?>"));
        for (int at = text.indexOf(UNDECODABLE); at >= 0; at = text.indexOf(UNDECODABLE, at + 1)) {
            edits.add(new Edit(at, at + 1, "&#xFFFD;"));
        }
        return list.with(edits);
    }

    public static boolean isWellFormed(DecodedText list) {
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
