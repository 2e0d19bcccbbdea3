package io.feedaudit.cli;

/** The exit codes, which scripts rely on. */
final class Exit {
    static final int FINISHED = 0;

    /** {@code --fail-on} or {@code --fail-on-dead} found something, or {@code lag} gave up. */
    static final int NEGATIVE = 1;

    static final int BAD_INPUT = 2;
    static final int INCONCLUSIVE = 3;
    static final int UNAVAILABLE = 4;

    private Exit() {}
}
