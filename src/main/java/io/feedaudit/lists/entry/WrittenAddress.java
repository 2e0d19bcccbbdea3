package io.feedaudit.lists.entry;

import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
