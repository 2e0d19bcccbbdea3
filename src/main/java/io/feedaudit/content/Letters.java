package io.feedaudit.content;

/** {@link Character}'s answers, with a short cut for ASCII. They are asked for each character of every date and title. */
final class Letters {
    private Letters() {}

    static boolean isLetter(char c) {
        return c < 128 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : Character.isLetter(c);
    }

    /** Its value, or -1 if it is no digit. */
    static int digit(char c) {
        return c >= '0' && c <= '9' ? c - '0' : c >= 128 && Character.isDigit(c) ? Character.digit(c, 10) : -1;
    }

    static boolean isLetterOrDigit(char c) {
        return c < 128
                ? ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9')
                : Character.isLetterOrDigit(c);
    }

    static char lowerCase(char c) {
        return c >= 128 ? Character.toLowerCase(c) : c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c;
    }
}
