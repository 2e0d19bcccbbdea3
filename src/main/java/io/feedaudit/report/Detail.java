package io.feedaudit.report;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Judgement;
import java.nio.file.Path;

/**
 * A verdict in words.
 *
 * @param finding what was seen and tried, as clauses; empty if all is well
 * @param advice what the user can do; a decision or a merged entry makes it obsolete
 */
public record Detail(String finding, String advice) {
    /** {@code out} is the folder of the reports, which the commands in the advice have to name. */
    public static Detail of(Judgement judged, Path out) {
        return new Detail(EvidenceWords.of(judged), Advice.of(judged, out));
    }

    public Detail advising(String other) {
        return new Detail(finding, other);
    }

    /** For a place that does this command's job itself. */
    public Detail withoutCommand(String command) {
        return advice.contains(Advice.PROGRAM + command + " ") ? advising("") : this;
    }

    /** One sentence, or empty. One that ends in a command has no full stop, which would be copied with it. */
    public String text() {
        String clauses = finding.isEmpty() || advice.isEmpty() ? finding + advice : finding + "; " + advice;
        String stop = advice.contains(Advice.PROGRAM) ? "" : ".";
        return clauses.isEmpty()
                ? ""
                : Character.toUpperCase(clauses.charAt(0)) + Plain.line(clauses.substring(1)) + stop;
    }
}
