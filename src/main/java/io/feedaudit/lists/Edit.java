package io.feedaudit.lists;

/** Replaces the characters from {@code start} up to {@code end}. */
public record Edit(int start, int end, String text) {
    static Edit insert(int at, String text) {
        return new Edit(at, at, text);
    }

    static Edit remove(int start, int end) {
        return new Edit(start, end, "");
    }
}
