package io.feedaudit.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rometools.rome.io.XmlReader;
import io.feedaudit.trouble.Causes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/**
 * A body's bytes as text: a feed's as ROME decodes them, and a page's as jsoup does.
 *
 * @param complaint what is wrong with the encoding that the body names, or empty
 */
public record BodyText(String text, Charset charset, String complaint) {
    private static final Pattern MARKUP = Pattern.compile("<[?A-Za-z]|\\{\\s*+\"");
    private static final Pattern LABEL = Pattern.compile("(?i)charset\\s*=\\s*[\"']?(\\w[\\w.:-]*)");
    private static final List<String> UNICODE = List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");

    /** As far as jsoup looks for a {@code <meta>}. */
    private static final int PAGE_HEAD = 5 * 1024;

    /** Readers get past an unknown label, or {@code utf-16} on UTF-8, so such a feed must not pass for none. */
    static BodyText ofFeed(byte[] bytes, String contentType) {
        String complaint = "it is not in the encoding that it names";
        try (XmlReader reader = new XmlReader(new ByteArrayInputStream(bytes), contentType, true, "UTF-8")) {
            BodyText labelled = decode(bytes, Charset.forName(reader.getEncoding()), "");
            if (labelled.holdsMarkup()) {
                return labelled;
            }
        } catch (IOException | IllegalArgumentException unknown) {
            complaint = "its encoding cannot be read (" + Causes.describe(unknown) + ")";
        }
        for (String name : UNICODE) {
            BodyText unicode = decode(bytes, Charset.forName(name), complaint);
            if (unicode.holdsMarkup()) {
                return unicode;
            }
        }
        return decode(bytes, UTF_8, complaint);
    }

    public static String ofPage(byte[] bytes, String contentType) {
        Matcher label = LABEL.matcher(contentType);
        String named = label.find() && Charset.isSupported(label.group(1)) ? label.group(1) : null;
        try {
            Charset charset = Jsoup.parse(new ByteArrayInputStream(bytes, 0, PAGE_HEAD), named, "")
                    .charset();
            return decode(bytes, charset, "").text();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static BodyText decode(byte[] bytes, Charset charset, String complaint) {
        String text = new String(bytes, charset);
        return new BodyText(text.startsWith("\uFEFF") ? text.substring(1) : text, charset, complaint);
    }

    /** Under too narrow an encoding, zeros stand between the letters. */
    private boolean holdsMarkup() {
        return text.lastIndexOf(0, 7) < 0 && MARKUP.matcher(text).find();
    }
}
