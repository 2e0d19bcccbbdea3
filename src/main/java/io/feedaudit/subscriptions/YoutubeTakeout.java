package io.feedaudit.subscriptions;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** YouTube's {@code subscriptions.csv}. Its header is in the account's language, so the rows tell it. */
final class YoutubeTakeout {
    private static final Pattern ROW = Pattern.compile(
            "\"?(UC[\\w-]{22})\"?\\s*+([,;\\t|])\\s*+\"?"
                    + "(https?://(?:www\\.)?youtube\\.com/channel/\\1)/?\"?\\s*+(?:\\2\\s*+(?:\"((?:[^\"]|\"\")*+)\"|(.*?))(?:\\2.*)?)?");
    private static final String FEED = "https://www.youtube.com/feeds/videos.xml?channel_id=";

    private YoutubeTakeout() {}

    static boolean recognises(List<Line> lines) {
        return lines.stream()
                .filter(line -> line.text().contains("://"))
                .findFirst()
                .filter(line -> ROW.matcher(line.text()).matches())
                .isPresent();
    }

    static List<ListEntry> read(List<Line> lines, Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        for (Line line : lines) {
            Matcher row = ROW.matcher(line.text());
            if (row.matches()) {
                String title = row.group(4) != null
                        ? row.group(4).replace("\"\"", "\"")
                        : row.group(5) != null ? row.group(5) : "";
                found.add(new ListEntry(
                        new Subscription(
                                FEED + row.group(1),
                                title.strip(),
                                List.of(),
                                row.group(3),
                                false,
                                ReaderSettings.NONE),
                        line.number(),
                        url -> List.of(),
                        line.removal()));
            } else if (!found.isEmpty() && line.text().chars().anyMatch(Character::isLetterOrDigit)) {
                warnings.accept(line.warning("skipped, since it names no channel"));
            }
        }
        return found;
    }
}
