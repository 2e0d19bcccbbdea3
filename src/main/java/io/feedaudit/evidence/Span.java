package io.feedaudit.evidence;

/** A stretch of one run, in nanoseconds of a clock that never jumps. */
public record Span(long from, long to) {
    public boolean overlaps(Span other) {
        return from <= other.to && other.from <= to;
    }
}
