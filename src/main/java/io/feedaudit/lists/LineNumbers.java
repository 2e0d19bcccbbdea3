package io.feedaudit.lists;

/** Turns positions in a text into line numbers. It is fastest when asked in the order of the text. */
final class LineNumbers {
    private final String text;
    private int counted;
    private int line = 1;

    LineNumbers(String text) {
        this.text = text;
    }

    int at(int position) {
        if (position < counted) {
            counted = 0;
            line = 1;
        }
        for (; counted < position; counted++) {
            char c = text.charAt(counted);
            line += c == '\n' || (c == '\r' && !text.startsWith("\n", counted + 1)) ? 1 : 0;
        }
        return line;
    }
}
