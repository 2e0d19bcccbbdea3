package io.feedaudit.content;

import static java.util.Objects.requireNonNullElse;

import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.feed.synd.SyndFeed;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.SyndFeedInput;
import com.rometools.rome.io.XmlReader;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What ROME, as it comes, makes of a whole feed. Many Java readers see just this.
 *
 * @param complaint why it refuses the feed, or empty
 */
public record RomeReading(String title, List<Entry> entries, String complaint) {
    public static RomeReading of(byte[] bytes, String contentType) {
        try (XmlReader text = new XmlReader(new ByteArrayInputStream(bytes), contentType, true, "UTF-8")) {
            SyndFeed feed = new SyndFeedInput(false, Locale.US).build(text);
            return new RomeReading(
                    line(feed.getTitle()),
                    feed.getEntries().stream().map(RomeReading::entry).toList(),
                    "");
        } catch (FeedException | IOException | RuntimeException | StackOverflowError refused) {
            return new RomeReading("", List.of(), Plain.cut(line(Causes.describe(refused)), 200));
        }
    }

    @SuppressWarnings("JavaUtilDate") // ROME's type.
    private static Entry entry(SyndEntry entry) {
        Date date = entry.getPublishedDate() != null ? entry.getPublishedDate() : entry.getUpdatedDate();
        return new Entry(
                line(entry.getUri()),
                line(entry.getLink()),
                line(entry.getTitle()),
                date == null ? null : date.toInstant());
    }

    private static String line(@Nullable String text) {
        return Plain.line(requireNonNullElse(text, "")).strip();
    }
}
