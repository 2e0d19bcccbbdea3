package io.feedaudit.lists.entry;

import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * One line of a list, and its place in the whole.
 *
 * @param number from 1
 * @param text without its line end and the blanks around it
 * @param textStart where {@code text} begins
 * @param next the position after its line end
 */
public record Line(int number, String text, int start, int textStart, int next) {
    public static List<Line> split(String whole) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0; start < whole.length(); start = lines.get(lines.size() - 1).next) {
            lines.add(at(whole, start, lines.size() + 1));
            ListLimits.checkLines(lines.size());
        }
        return lines;
    }

    private static Line at(String whole, int start, int number) {
        int end = start;
        while (end < whole.length() && whole.charAt(end) != '\n' && whole.charAt(end) != '\r') {
            end++;
        }
        int textStart = start;
        while (textStart < end && isBlank(whole.charAt(textStart))) {
            textStart++;
        }
        int next = Math.min(whole.length(), end + (whole.startsWith("\r\n", end) ? 2 : 1));
        return new Line(number, trim(whole.substring(textStart, end)), start, textStart, next);
    }

    /** The position after the last line that {@code belongs} to what went before, until one {@code opens} a new part. */
    public static int endOfPart(String whole, int position, Predicate<Line> opens, Predicate<Line> belongs) {
        int end = position;
        for (Line line = at(whole, position, 0);
                line.start < whole.length() && !opens.test(line);
                line = at(whole, line.next, 0)) {
            end = belongs.test(line) ? line.next : end;
        }
        return end;
    }

    public static boolean startsAt(String whole, int position) {
        return position == 0 || "\r\n".indexOf(whole.charAt(position - 1)) >= 0;
    }

    /** The line end that a text uses. */
    public static String endIn(String whole) {
        int at = whole.indexOf('\r');
        return at < 0 ? "\n" : whole.contains("\r\n") ? "\r\n" : whole.contains("\n") ? "\n" : "\r";
    }

    /** Removes these characters, and their lines if nothing else is left on them. */
    public static Edit removalOf(String whole, int start, int end) {
        int before = start;
        while (before > 0 && " \t".indexOf(whole.charAt(before - 1)) >= 0) {
            before--;
        }
        int after = end;
        while (after < whole.length() && " \t".indexOf(whole.charAt(after)) >= 0) {
            after++;
        }
        boolean alone = startsAt(whole, before) && (after == whole.length() || startsAt(whole, after + 1));
        return alone ? Edit.remove(before, at(whole, after, 0).next) : Edit.remove(start, end);
    }

    /** Also removes the invisible characters that come along when text is pasted. */
    public static String trim(String text) {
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

    public static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    /** Without its copy of the text. */
    public Line place() {
        return new Line(number, "", start, start, next);
    }

    public int textEnd() {
        return textStart + text.length();
    }

    public List<Edit> removal() {
        return removalThrough(this);
    }

    public List<Edit> removalThrough(Line last) {
        return List.of(Edit.remove(start, last.next));
    }

    public String warning(String message) {
        return "line " + number + ": " + message;
    }

    /** The warning for a whole line. It names the addresses that are written there. */
    public String skipped(String why) {
        return warning(WrittenAddress.skipped(WrittenAddress.anyIn(this), why));
    }
}
