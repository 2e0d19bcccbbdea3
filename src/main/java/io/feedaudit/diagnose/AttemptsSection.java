package io.feedaudit.diagnose;

import com.fasterxml.jackson.databind.node.ArrayNode;
import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every request that an audit made for one address: why, how, and what came of it. */
final class AttemptsSection {
    private AttemptsSection() {}

    static void tell(List<Attempt> attempts, Diagnosis diagnosis) {
        ArrayNode json = diagnosis.json().putArray("attempts");
        for (Attempt attempt : attempts) {
            Trace trace = attempt.observation().trace();
            String failure = attempt.observation().outcome() instanceof Failure failed ? failed.message() : null;
            List<String> differences = differences(attempt);
            ArrayNode ways = json.addObject()
                    .put("kind", attempt.kind().name().toLowerCase(Locale.ROOT))
                    .put("url", trace.start().toString())
                    .put("status", trace.status())
                    .put("elapsed_ms", trace.millis())
                    .put("failure", failure)
                    .putArray("differences");
            differences.forEach(ways::add);
            List<String> lines = new ArrayList<>();
            if (!differences.isEmpty()) {
                lines.add("with " + String.join(", ", differences));
            }
            trace.hops().forEach(hop -> lines.add(hop.status() + " in " + hop.millis() + " ms  " + hop.address()));
            if (failure != null) {
                lines.add(failure);
            }
            diagnosis.say(label(attempt.kind()), lines);
        }
    }

    private static String label(Attempt.Kind kind) {
        return switch (kind) {
            case FIRST -> "Requests";
            case PLAIN_HTTP -> "As http";
            case OTHER_AGENT, AFTER_PAUSE, LAST_LOOK, PATIENT_LOOK -> "Again";
        };
    }

    private static List<String> differences(Attempt attempt) {
        RequestStyle style = attempt.style();
        return Stream.of(
                        attempt.kind().isLook() ? "a new lookup and connection" : "",
                        style.browser() ? "another User-Agent" : "",
                        style.cookie().isEmpty() ? "" : "the cookie that the server set",
                        style.patient() ? Attempt.PATIENCE + " times the usual time" : "")
                .filter(difference -> !difference.isEmpty())
                .toList();
    }
}
