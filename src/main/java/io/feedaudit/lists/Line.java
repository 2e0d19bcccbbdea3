package io.feedaudit.lists;

import java.util.ArrayList;
import java.util.List;

/**
 * One line of a list, and its place in the whole.
 *
 * @param number from 1
 * @param text without its line end and the blanks around it
 * @param textStart where {@code text} begins
 * @param next the position after its line end
 */
record Line(int number, String text, int start, int textStart, int next) {
    static List<Line> split(String whole) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0; start < whole.length(); ) {
            int end = start;
            while (end < whole.length() && whole.charAt(end) != '\n' && whole.charAt(end) != '\r') {
                end++;
            }
            int textStart = start;
            while (textStart < end && isBlank(whole.charAt(textStart))) {
                textStart++;
            }
            int next = Math.min(whole.length(), end + (whole.startsWith("\r\n", end) ? 2 : 1));
            lines.add(new Line(lines.size() + 1, trim(whole.substring(textStart, end)), start, textStart, next));
            start = next;
        }
        return lines;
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

    static boolean isBlank(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF;
    }

    int textEnd() {
        return textStart + text.length();
    }

    List<Edit> removal() {
        return removalThrough(this);
    }

    List<Edit> removalThrough(Line last) {
        return List.of(Edit.remove(start, last.next));
    }

    String warning(String message) {
        return "line " + number + ": " + message;
    }
}
