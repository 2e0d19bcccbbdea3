package io.feedaudit.text;

/** Replaces the characters from {@code start} up to {@code end}. */
public record Edit(int start, int end, String text) {
    public static Edit insert(int at, String text) {
        return new Edit(at, at, text);
    }

    public static Edit remove(int start, int end) {
        return new Edit(start, end, "");
    }

    /** The characters that it replaces. */
    public String replacedIn(String whole) {
        return whole.substring(start, end);
    }
}
