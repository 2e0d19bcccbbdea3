package io.feedaudit.report;

import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Run;
import io.feedaudit.verdict.Verdict;
import java.util.Comparator;
import java.util.List;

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

    static Group of(Verdict verdict) {
        return switch (verdict.action()) {
            case DROP -> DROP;
            case REPLACE -> REPLACE;
            case KEEP -> verdict.needsALook() ? LOOK : FINE;
        };
    }

    /** What is most pressing comes first, since long lists are cut. */
    public List<Verdict> members(Run.Conclusive run) {
        return run.verdicts().stream()
                .filter(verdict -> of(verdict) == this)
                .sorted(Comparator.comparingInt(Group::urgency).reversed())
                .toList();
    }

    static int urgency(Verdict verdict) {
        return verdict.reason() == Reason.TAKEN_OVER
                ? Integer.MAX_VALUE
                : verdict.next().streak().strikes();
    }
}
