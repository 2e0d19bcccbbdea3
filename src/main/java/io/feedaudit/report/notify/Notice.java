package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Item;
import io.feedaudit.report.Templates;
import io.feedaudit.result.AuditResult;
import io.feedaudit.text.Plain;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run has to tell, as text or as HTML. The subject never holds text from a list or a feed, and no text holds a
 * token.
 *
 * @param command the one to go on with; empty if there is none
 * @param result null if the run came to no verdicts
 */
record Notice(
        String subject,
        List<String> opening,
        List<Section> sections,
        List<String> closing,
        String command,
        @Nullable AuditResult result) {
    /** Gmail cuts a message off at about 100 kB. */
    private static final Room IN_A_MAIL = new Room(100, 300);

    /** ntfy turns a longer message into an attachment. */
    private static final int BRIEF_BYTES = 4000;

    private static final String PURPOSE = "To go through your feeds in a browser, run:";

    /** Unless it is {@code pressing}, its feeds are only named. */
    record Section(String heading, String advice, boolean pressing, List<Entry> entries) {}

    /** {@code link} is empty if there is none that is safe. */
    record Entry(Item item, String name, String link) {}

    /** How many feeds get their finding, and how many more are named. */
    private record Room(int described, int named) {
        Room smaller() {
            return described > 0 ? new Room(described * 3 / 4, named) : new Room(0, named * 3 / 4);
        }
    }

    /** As much of a section as there is room for. */
    private record Part(Section section, List<Entry> described, List<Entry> named) {
        String heading() {
            return section.heading() + " (" + section.entries().size() + ")";
        }

        String rest() {
            int left = section.entries().size() - described.size() - named.size();
            return left == 0 ? "" : (left < section.entries().size() ? "and " : "") + left + " more in the report";
        }
    }

    static Notice ofTrouble(String subject, String explanation) {
        List<String> lines =
                TokenMask.mask(explanation).lines().map(Plain::line).toList();
        return new Notice("feed-audit: " + subject, lines, List.of(), List.of(), "", null);
    }

    String text() {
        return text(IN_A_MAIL);
    }

    /** For a push message or a chat. */
    String shortText() {
        Room room = IN_A_MAIL;
        while (room.named() > 0 && text(room).getBytes(UTF_8).length > BRIEF_BYTES) {
            room = room.smaller();
        }
        return text(room);
    }

    String html() {
        List<Map<String, Object>> parts = parts(IN_A_MAIL).stream()
                .map(part -> Map.of(
                        "heading", part.heading(),
                        "advice", part.section().advice(),
                        "described", values(part.described()),
                        "named", values(part.named()),
                        "rest", part.rest()))
                .toList();
        StringWriter html = new StringWriter();
        Templates.fill(
                Notice.class,
                "letter.mustache",
                Map.of(
                        "subject", subject,
                        "opening", opening,
                        "parts", parts,
                        "closing", closing,
                        "purpose", PURPOSE,
                        "command", command),
                html);
        return html.toString();
    }

    private static List<Map<String, String>> values(List<Entry> entries) {
        return entries.stream()
                .map(entry -> Map.of(
                        "name", entry.name(),
                        "title", entry.item().name(),
                        "link", entry.link(),
                        "address",
                                entry.item().title().isEmpty()
                                        ? ""
                                        : entry.item().address(),
                        "finding", entry.item().finding(),
                        "newAddress", entry.item().newAddress()))
                .toList();
    }

    private String text(Room room) {
        List<List<String>> paragraphs = new ArrayList<>(List.of(opening));
        parts(room).forEach(part -> paragraphs.add(lines(part)));
        paragraphs.add(closing);
        paragraphs.add(command.isEmpty() ? List.of() : List.of(PURPOSE, command));
        return paragraphs.stream()
                .filter(lines -> !lines.isEmpty())
                .map(lines -> String.join("\n", lines))
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    private static List<String> lines(Part part) {
        String advice = part.section().advice();
        List<String> lines = new ArrayList<>(List.of(part.heading() + (advice.isEmpty() ? "" : ". " + advice)));
        for (Entry entry : part.described()) {
            Item item = entry.item();
            lines.add("* " + item.titleAndAddress());
            lines.add("  " + item.finding());
            lines.add(item.newAddress().isEmpty() ? "" : "  -> " + item.newAddress());
        }
        lines.add("  "
                + Stream.concat(part.named().stream().map(Entry::name), Stream.of(part.rest()))
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.joining("; ")));
        lines.removeIf(String::isBlank);
        return lines;
    }

    /** The most pressing sections come first, and so have the first claim. */
    private List<Part> parts(Room room) {
        List<Part> parts = new ArrayList<>();
        Room left = room;
        for (Section section : sections) {
            List<Entry> all = section.entries();
            int described = section.pressing() ? Math.min(left.described(), all.size()) : 0;
            int named = Math.min(left.named(), all.size() - described);
            parts.add(new Part(section, all.subList(0, described), all.subList(described, described + named)));
            left = new Room(left.described() - described, left.named() - named);
        }
        return parts;
    }
}
