package io.feedaudit.lists.entry;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.text.Edit;
import io.feedaudit.text.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An address among other words.
 *
 * @param start where {@code url} begins in the whole text
 * @param marks how many characters on each side, such as backticks or brackets, only wrap it
 */
public record WrittenAddress(String url, int start, int marks) {
    private static final Pattern WHOLE = Pattern.compile(
            "(?i)(?:[a-z][a-z0-9+.-]*+:\\S|//\\S|[\\p{L}\\d][^\\s/.,;]*+\\.[^\\s/,;]++(?<![.:])(?:[/?]|$)|[\\w-]++/\\S).*+");
    private static final Pattern EMBEDDED = Pattern.compile(
            "(?i)(?:https?|feed)://(?:(?!\\|(?:\\s|$)|\\]\\()[^\\s\\p{Z}\\u200B\\uFEFF<>\"`“”‘«»，。；、！？（）「」【】])++");
    private static final Pattern SCHEME = Pattern.compile("(?i)(?:feed:)?[a-z][a-z0-9+.-]*+://");
    private static final Pattern HOST_AND_PATH =
            Pattern.compile("(?i)(?<![^\\s`(<*|])(?:[\\p{L}\\d-]{1,63}+\\.){1,8}+\\p{L}{2,}+(?::\\d++)?/[^\\s`)>*|]*+");
    private static final int MOST_NAMED = 10;
    private static final String OPENING = "([{<`\"'*_~“‘";
    private static final String CLOSING = ")]}>`\"'*_~”’";

    /** Whether all of this text could be an address, with or without a scheme. */
    public static boolean isAddress(String text) {
        return WHOLE.matcher(text).matches();
    }

    /** Whether this text begins with a scheme and two slashes. */
    public static boolean hasScheme(String text) {
        return SCHEME.matcher(text).lookingAt();
    }

    /** Whether all of this text is like {@code blog.example/feed}. */
    public static boolean isHostAndPath(String text) {
        return HOST_AND_PATH.matcher(text).matches();
    }

    /** Whether an address has another in its path or query, as a link to view a feed or to subscribe to it does. */
    public static boolean quotes(String address, String other) {
        String inner = SCHEME.matcher(Plain.cut(other, 2000)).replaceFirst("");
        return PercentEncoding.decode(SCHEME.matcher(Plain.cut(address, 4000)).replaceFirst(""))
                .replaceFirst("^[^/?]*+", "")
                .contains(inner);
    }

    /** The addresses with a scheme, or else those without. */
    public static List<String> anyIn(Line line) {
        List<String> whole = in(line).stream().map(WrittenAddress::url).toList();
        return whole.isEmpty()
                ? HOST_AND_PATH
                        .matcher(line.text())
                        .results()
                        .map(MatchResult::group)
                        .toList()
                : whole;
    }

    /** The words of the warning for addresses that are passed over. There may be none to name. */
    public static String skipped(List<String> addresses, String why) {
        return addresses.stream()
                .distinct()
                .limit(MOST_NAMED)
                .map(address -> " " + Plain.cut(TokenMask.mask(Passwords.mask(Plain.cut(address, 4000))), 200))
                .collect(Collectors.joining(" and", "skipped", ", since " + why));
    }

    /** The addresses with a scheme, without the punctuation and the emphasis around them. */
    public static List<WrittenAddress> in(Line line) {
        List<WrittenAddress> found = new ArrayList<>();
        String text = line.text();
        for (Matcher address = EMBEDDED.matcher(text); address.find(); ) {
            int start = address.start();
            int end = withoutPunctuation(text, start, address.end());
            int marks = 0;
            while (start - marks > 0
                    && end + marks < text.length()
                    && pairs(text.charAt(start - marks - 1), text.charAt(end + marks))) {
                marks++;
            }
            found.add(new WrittenAddress(text.substring(start, end), line.textStart() + start, marks));
        }
        return found;
    }

    public int end() {
        return start + url.length();
    }

    public Edit removal() {
        return Edit.remove(start - marks, end() + marks);
    }

    /** A bracket belongs to the address if it opened there, and emphasis unless it opened before. */
    private static int withoutPunctuation(String text, int start, int longest) {
        int end = longest;
        for (int most = 0; most < 16; most++, end--) {
            char last = text.charAt(end - 1);
            int kind = CLOSING.indexOf(last);
            String address = text.substring(start, end);
            boolean foreign = kind < 0
                    ? ".,;:!?…".indexOf(last) >= 0
                    : OPENING.charAt(kind) == last
                            ? opensBefore(text, start, last)
                            : count(address, last) > count(address, OPENING.charAt(kind));
            if (!foreign) {
                break;
            }
        }
        return end;
    }

    private static boolean opensBefore(String text, int start, char mark) {
        for (int at = start - 1; at >= Math.max(0, start - 200); at--) {
            if (text.charAt(at) == mark
                    && (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
                    && !Line.isBlank(text.charAt(at + 1))) {
                return true;
            }
        }
        return false;
    }

    private static boolean pairs(char before, char after) {
        int kind = OPENING.indexOf(before);
        return kind >= 0 && CLOSING.charAt(kind) == after;
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }
}
