package io.feedaudit.report;

import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The headings under which every summary lists the feeds. */
public enum Group {
    DROP("Drop"),
    REPLACE("Replace"),
    LOOK("Look at"),
    FINE("Fine");

    private final String heading;

    Group(String heading) {
        this.heading = heading;
    }

    public String heading() {
        return heading;
    }

    private static Group of(Verdict verdict) {
        return switch (verdict.action()) {
            case DROP -> DROP;
            case REPLACE -> REPLACE;
            case KEEP -> verdict.needsALook() ? LOOK : FINE;
        };
    }

    public List<Verdict> members(Run.Conclusive run) {
        return members(run.verdicts(), verdict -> verdict);
    }

    /** What is most pressing comes first, since long lists are cut. */
    <T> List<T> members(List<T> all, Function<T, Verdict> verdict) {
        return all.stream()
                .filter(one -> of(verdict.apply(one)) == this)
                .sorted(Comparator.comparingInt(one -> -urgency(verdict.apply(one))))
                .toList();
    }

    private static int urgency(Verdict verdict) {
        return verdict.reason() == Reason.TAKEN_OVER
                ? Integer.MAX_VALUE
                : verdict.next().streak().strikes();
    }
}
