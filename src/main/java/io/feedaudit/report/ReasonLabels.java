package io.feedaudit.report;

import io.feedaudit.verdict.Reason;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each reason in the few words that fit on a tag. By word, since a stored result may come from another release. */
public final class ReasonLabels {
    public static final Map<String, String> BY_WORD =
            Stream.of(Reason.values()).collect(Collectors.toMap(Reason::word, Wording::label));

    private ReasonLabels() {}
}
