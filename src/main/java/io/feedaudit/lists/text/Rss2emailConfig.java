package io.feedaudit.lists.text;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.ReaderRequest;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code rss2email.cfg}, with a {@code url} in each {@code [feed.NAME]}. rss2email rebuilds a feed whose section has gone
 * from its own state, and then fails on every run. So a drop only makes the section inactive.
 */
public final class Rss2emailConfig implements ListFormat {
    private static final String PREFIX = "feed.";
    private static final String ACTIVE = "active";
    private static final String URL = "url";

    /** What rss2email puts in place of these words in its {@code user-agent}. */
    private static final String VERSION = "3.14";

    private static final String HOME = "https://github.com/rss2email/rss2email";

    /** A feed's section, and {@code [DEFAULT]}'s options, which hold where it has none of its own. */
    private record Feed(IniSection section, IniSection.Setting url, Map<String, IniSection.Setting> defaults) {
        /** rss2email knows no remarks after a value, and a User-Agent may have a semicolon. */
        String setting(String key) {
            IniSection.Setting value = section.options().getOrDefault(key, defaults.get(key));
            return value == null ? "" : value.line().text().replaceFirst("[^=:]*+[=:]\\s*+", "");
        }

        boolean isActive() {
            return !isOff(section.options().getOrDefault(ACTIVE, defaults.get(ACTIVE)));
        }

        /** Some versions take a dollar sign for the start of a variable, and some do not. */
        boolean hasPlainAddress() {
            return url.isAddress() && !url.text().contains("${") && !url.text().contains("$$");
        }
    }

    public static boolean recognises(List<Line> lines) {
        return lines.stream().anyMatch(line -> line.text().startsWith("[" + PREFIX) && IniSection.opens(line));
    }

    @Override
    public String lack() {
        return "it is rss2email's configuration, and no active [feed.NAME] has a url";
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        String lineEnd = Line.endIn(text);
        List<ListEntry> found = new ArrayList<>();
        feeds(text).filter(Feed::isActive).forEachOrdered(feed -> {
            if (feed.hasPlainAddress()) {
                List<Edit> pause = setActive(feed, "False", text, lineEnd);
                found.add(entry(feed).droppedBy(staying -> pause));
                ListLimits.checkFeeds(found.size());
            } else {
                warnings.accept(feed.url()
                        .line()
                        .warning(WrittenAddress.skipped(
                                List.of(feed.url().text()), "it is no plain http or https address")));
            }
        });
        return found;
    }

    @Override
    public List<Paused> paused(String text) {
        String lineEnd = Line.endIn(text);
        return feeds(text)
                .filter(feed -> !feed.isActive())
                .map(feed -> new Paused(entry(feed), former -> resume(feed, former, text, lineEnd)))
                .toList();
    }

    @Override
    public int placeNear(String text, int position) {
        return IniSection.endNear(text, position);
    }

    private static Stream<Feed> feeds(String text) {
        Map<String, IniSection.Setting> defaults = new HashMap<>();
        Set<String> names = new HashSet<>();
        IniSection.in(text).forEachOrdered(section -> {
            if (section.name().text().equals("DEFAULT")) {
                defaults.putAll(section.options());
            } else if (!names.add(section.name().text())) {
                throw new BadInputException(
                        section.name().line().warning("an earlier section has the same name, which rss2email refuses"));
            }
        });
        return IniSection.in(text)
                .filter(section -> section.name().text().startsWith(PREFIX))
                .flatMap(section -> section.option(URL).map(url -> new Feed(section, url, defaults)).stream());
    }

    private static ListEntry entry(Feed feed) {
        IniSection section = feed.section();
        String agent =
                feed.setting("user-agent").replace("__VERSION__", VERSION).replace("__URL__", HOME);
        ReaderSettings asked = ReaderRequest.with(
                agent.isEmpty() ? Map.of() : Map.of("user-agent", agent),
                !feed.setting("proxy").isEmpty());
        Function<String, List<Edit>> replacement = feed.url().replacement();
        return new ListEntry(
                        ListEntry.feed(feed.url().text(), section.name().text().substring(PREFIX.length()), "", "")
                                .withReader(asked),
                        section.name().line().number(),
                        url -> url.contains("$") ? List.of() : replacement.apply(url),
                        section.removal())
                .serving(ownOptions(feed));
    }

    /** Such as its recipient, as far as they differ from the defaults. */
    private static String ownOptions(Feed feed) {
        return feed.section().options().entrySet().stream()
                .filter(option ->
                        !option.getKey().equals(URL) && !option.getKey().equals(ACTIVE))
                .filter(option -> !option.getValue()
                        .text()
                        .equals(Optional.ofNullable(feed.defaults().get(option.getKey()))
                                .map(IniSection.Setting::text)
                                .orElse(null)))
                .map(option -> option.getKey() + "=" + option.getValue().text())
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    /** The section gets back the line that it had, or none. */
    private static List<Edit> resume(Feed feed, String former, String text, String lineEnd) {
        String before = IniSection.in(former)
                .map(section -> section.text(ACTIVE))
                .findFirst()
                .orElse("");
        Line own = feed.section().option(ACTIVE).map(IniSection.Setting::line).orElse(null);
        if (own == null || !before.isEmpty() || isOff(feed.defaults().get(ACTIVE))) {
            return setActive(feed, before.isEmpty() ? "True" : before, text, lineEnd);
        }
        return Line.startsAt(text, own.next())
                ? own.removal()
                : List.of(Edit.remove(own.start() - lineEnd.length(), own.next()));
    }

    /** A line that is indented more than the one above would continue it. */
    private static List<Edit> setActive(Feed feed, String value, String text, String lineEnd) {
        Line above = feed.url().line();
        String line = text.substring(above.start(), above.textStart()) + ACTIVE + " = " + value;
        return feed.section()
                .option(ACTIVE)
                .map(own -> own.replacement().apply(value))
                .orElse(List.of(Edit.insert(
                        above.next(), Line.startsAt(text, above.next()) ? line + lineEnd : lineEnd + line)));
    }

    private static boolean isOff(IniSection.@Nullable Setting active) {
        return active != null && active.text().matches("(?i)false|no|off|0");
    }
}
