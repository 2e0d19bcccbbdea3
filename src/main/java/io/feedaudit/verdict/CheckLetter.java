package io.feedaudit.verdict;

import io.feedaudit.evidence.Past;

/** One check in one letter. Histories store the letters, so they must not change. */
public enum CheckLetter {
    WORKING('o'),
    TAKEN_OVER('t'),
    UNKNOWN('u'),
    FAILING('f'),
    REPLACED('r'),
    DROPPED('d');

    /** How many checks a feed's past keeps as marks. */
    public static final int KEPT = 12;

    private final char letter;

    CheckLetter(char letter) {
        this.letter = letter;
    }

    public char letter() {
        return letter;
    }

    public static CheckLetter of(Action action, Reason reason, boolean struck) {
        if (action != Action.KEEP) {
            return action == Action.DROP ? DROPPED : REPLACED;
        }
        if (reason.weight() == Reason.Weight.WORKING) {
            return reason == Reason.TAKEN_OVER ? TAKEN_OVER : WORKING;
        }
        return struck ? FAILING : UNKNOWN;
    }

    public boolean isLatestOf(Past past) {
        return !past.marks().isEmpty() && past.marks().charAt(past.marks().length() - 1) == letter;
    }
}
