package io.feedaudit.subscriptions;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one address per line, with Newsboat's tags and {@code "~Title"} after it. */
final class ListLines {
    private static final Pattern WORD = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"?|\\S++");
    private static final Pattern ADDRESS = Pattern.compile(
            "(?i)(?:[a-z][a-z0-9+.-]*+:\\S|//|[^\\s/.,;]++\\.[^\\s/,;]++(?<![.:])(?:[/?]|$)|[\\w-]++/\\S).*+");
    private static final Pattern EMBEDDED = Pattern.compile("(?i)(?:https?|feed)://[^\\s<>\"]++");

    /** What follows a space is taken for tags, unless it ends like an address. */
    private static final Pattern REST_OF_ADDRESS =
            Pattern.compile("(?i)[^\"#~]*(\\.(xml|rss|atom|rdf|json|php)|/(feed|rss|atom)/?|[?&][\\w-]+=[^\\s\"]*)");

    private ListLines() {}

    static List<Subscription> read(String name, String text, Consumer<String> warnings) {
        List<Subscription> found = new ArrayList<>();
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = trim(lines.next());
            number++;
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Subscription subscription = entry(line);
            if (subscription != null) {
                found.add(subscription.withSource(name + ":" + number));
            } else {
                warnings.accept("line " + number + ": skipped, since it holds no address");
            }
        }
        return found;
    }

    static boolean looksLikeAddress(String text) {
        return ADDRESS.matcher(text).matches();
    }

    /** Also removes the invisible characters that come along when text is pasted. */
    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isBlank(text.charAt(start))) {
            start++;
        }
        while (end > start && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    private static @Nullable Subscription entry(String line) {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(line); word.find() && !word.group().startsWith("#"); ) {
            words.add(word.group(1) == null ? word.group() : word.group(1).replaceAll("\\\\(.)", "$1"));
        }
        String first = words.get(0);
        Matcher embedded = EMBEDDED.matcher(line);
        boolean addressFirst = looksLikeAddress(first) && (first.contains(":") || !embedded.find());
        if (!addressFirst) {
            return embedded.find(0) ? titled(line.substring(0, embedded.start()), embedded.group()) : null;
        }
        if (words.size() > 1
                && !line.startsWith("\"")
                && line.lastIndexOf("://") < first.length()
                && line.length() < 4096
                && REST_OF_ADDRESS.matcher(line.substring(first.length())).matches()) {
            return Subscription.of(line);
        }
        String title = "";
        List<String> tags = new ArrayList<>();
        for (String word : words.subList(1, words.size())) {
            if (word.startsWith("~")) {
                title = word.substring(1);
            } else if (!word.isEmpty() && !word.startsWith("!")) {
                tags.add(Passwords.mask(word));
            }
        }
        return new Subscription(first, title, tags, "", false, ReaderSettings.NONE);
    }

    /** A bullet, a title or a Markdown link stands before the address. */
    private static Subscription titled(String before, String address) {
        String url = before.endsWith("(") && address.contains(")")
                ? address.substring(0, address.lastIndexOf(')'))
                : address;
        String title = Plain.cut(before, 1000).replaceAll("^[\\s*\\[\"•-]++|^\\d++[.)]\\s*+|[\\s,;:<(\\]\"|–-]++$", "");
        return new Subscription(url, title, List.of(), "", false, ReaderSettings.NONE);
    }
}
