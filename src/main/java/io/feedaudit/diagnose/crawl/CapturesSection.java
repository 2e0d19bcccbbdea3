package io.feedaudit.diagnose.crawl;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Words what Common Crawl holds: its captures, those that were refused, and one stored page. */
final class CapturesSection {
    private static final int MOST_SHOWN_TEXT = 2000;
    private static final Pattern LINE_OF_TEXT = Pattern.compile("\\S.{0,99}(?=\\s|$)|\\S{1,100}");

    private CapturesSection() {}

    static void crawls(List<CrawlLookup> lookups, Diagnosis diagnosis) {
        ArrayNode json = diagnosis.json().putArray("crawls");
        List<String> lines = new ArrayList<>();
        for (CrawlLookup lookup : lookups) {
            ObjectNode crawl = json.addObject().put("id", lookup.id());
            ArrayNode captures = crawl.putArray("captures");
            crawl.put("complete", lookup.complete())
                    .put("limit", lookup.limit())
                    .put("error", lookup.error());
            lines.add(lookup.id() + ": " + heading(lookup));
            for (Capture capture : lookup.captures()) {
                captures.add(capture.line());
                lines.add("  " + capture.day() + "  " + capture.status() + "  " + capture.url());
            }
        }
        diagnosis.say("Crawls", lines);
    }

    /** {@code otherwise} says where else to look, or is empty. */
    static void blocks(List<Capture> captures, String otherwise, Diagnosis diagnosis) {
        List<Capture> refused = captures.stream().filter(Capture::refused).toList();
        String traces = refused.stream()
                .max(Capture.OLDEST_FIRST)
                .map(last -> "Captures with status 403 point to one: " + refused.size() + " of " + captures.size()
                        + " here, the newest on " + last.day() + " in " + last.crawl() + ".")
                .orElse("Captures with status 403 would point to one, and none is listed." + otherwise);
        List<String> lines = List.of("A block of CCBot by User-Agent or by address cannot be seen from here.", traces);
        diagnosis.json().put("refused", refused.size()).put("blocks", String.join(" ", lines));
        diagnosis.say("Blocks", lines);
    }

    static void stored(Capture capture, StoredPage page, Diagnosis diagnosis) {
        String title = page.words().title();
        diagnosis
                .json()
                .putObject("stored")
                .put("crawl", capture.crawl())
                .put("timestamp", capture.timestamp())
                .put("url", capture.url())
                .put("status", page.status())
                .put("title", title)
                .put("text", page.words().text())
                .put("truncated", page.cut() != null)
                .put("cut", page.cut());
        diagnosis.say("Stored", capture.day() + " in " + capture.crawl() + ", from " + capture.url());
        diagnosis.say("  Status", page.status() + (page.location().isEmpty() ? "" : " to " + page.location()));
        diagnosis.say("  Title", title.isEmpty() ? "none" : Plain.cut(title, 200));
        diagnosis.say("  Cut", page.cut() == null ? "no" : "yes: " + page.cut());
        diagnosis.say("  Text", text(page));
    }

    private static String heading(CrawlLookup lookup) {
        if (lookup.unanswered()) {
            return "unknown, since " + lookup.error();
        }
        int count = lookup.captures().size();
        return (count == 0 ? "no capture" : Plain.count(count, "capture"))
                + (lookup.limit() == null ? "" : " (" + lookup.limit() + ")")
                + (lookup.error() == null ? "" : " and maybe more, since " + lookup.error());
    }

    private static List<String> text(StoredPage page) {
        String text = page.words().text();
        if (page.revisit()) {
            return List.of("none: the page was unchanged, so only an earlier capture has its body");
        }
        if (text.isEmpty()) {
            return List.of(page.contentType().isEmpty() ? "none" : "none in this " + page.contentType());
        }
        List<String> lines = new ArrayList<>(LINE_OF_TEXT
                .matcher(Plain.line(Plain.cut(text, MOST_SHOWN_TEXT)))
                .results()
                .map(MatchResult::group)
                .toList());
        if (text.length() > MOST_SHOWN_TEXT) {
            lines.add("(--json has all " + text.length() + " characters)");
        }
        return lines;
    }
}
