package io.feedaudit.lists.entry;

/** Turns positions in a text into line numbers. It is fastest when asked in the order of the text. */
public final class LineNumbers {
    private final String text;
    private int counted;
    private int line = 1;

    public LineNumbers(String text) {
        this.text = text;
    }

    public int at(int position) {
        for (; counted < position; counted++) {
            line += endsLine(counted) ? 1 : 0;
        }
        for (; counted > position; counted--) {
            line -= endsLine(counted - 1) ? 1 : 0;
        }
        return line;
    }

    private boolean endsLine(int at) {
        char c = text.charAt(at);
        return c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1));
    }
}
