package io.feedaudit.lists.text;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.WrittenAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** A planet's {@code config.ini}. Planet and Venus name a section after the feed, and Pluto gives it a {@code feed} option. */
public final class IniList implements ListFormat {
    /** Venus takes further subscriptions from the address of such a section. */
    private static final Pattern READING_LIST = Pattern.compile("(?i)opml|foaf|csv|config");

    /** A section with an option, as any program's settings have. */
    public static boolean recognises(List<Line> lines) {
        boolean inSection = false;
        for (Line line : lines) {
            inSection |= IniSection.opens(line);
            if (inSection && line.text().matches("(?i)[\\w.-]++\\s*+=.*|(name|title|feed)\\s*+:\\s*+[^/]*")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String lack() {
        return "it is INI or TOML, but has the sections of neither a planet nor rss2email";
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        IniSection.in(text).forEachOrdered(section -> {
            IniSection.Setting feed = section.name().isAddress()
                    ? section.name()
                    : section.options().get("feed");
            if (feed == null || feed.text().isEmpty() || section.name().text().matches("(?i)planet|default")) {
                return;
            }
            if (!feed.isAddress()
                    || READING_LIST.matcher(section.text("content_type")).find()) {
                warnings.accept(feed.line()
                        .warning(WrittenAddress.skipped(
                                List.of(feed.text()),
                                feed.isAddress()
                                        ? "it is a reading list and not a feed"
                                        : "it is no http or https address")));
                return;
            }
            String title = section.text(section.option("name").isPresent() ? "name" : "title");
            found.add(new ListEntry(
                    ListEntry.feed(feed.text(), title, "", section.text("link")),
                    section.name().line().number(),
                    feed.replacement(),
                    section.removal()));
            ListLimits.checkFeeds(found.size());
        });
        return found;
    }

    @Override
    public int placeNear(String text, int position) {
        return IniSection.endNear(text, position);
    }
}
