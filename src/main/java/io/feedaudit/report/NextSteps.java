package io.feedaudit.report;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Export;
import io.feedaudit.text.Plain;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How to get from a run to a clean list, as lines. A command always ends its line, so that nothing is copied with it. */
public final class NextSteps {
    private static final Duration OLD_EXPORT = Duration.ofDays(90);

    private NextSteps() {}

    /** None if there is nothing to do. */
    public static List<String> of(AuditResult result, Path out) {
        List<String> lines = new ArrayList<>();
        if (result.rows().stream().anyMatch(row -> row.isOpen() && row.group().isToDo())) {
            lines.add("To go through them in your browser: " + Wording.command("review", out));
        }
        int imports = ByHand.imports(result).size();
        int removals = ByHand.removals(result).size();
        if (imports + removals > 0) {
            boolean editable = !result.applyTarget().isEmpty();
            if (editable) {
                lines.add((result.export() == null
                                ? "To see the changes and make them: "
                                : "If this file is the list itself, change it with: ")
                        + Wording.command("apply", out));
            }
            if (!editable || result.export() != null) {
                lines.add((editable ? "If it is an export, then in your reader" : "In your reader,")
                        + byHand(imports, removals, out));
            }
        }
        return lines.stream().map(Plain::line).toList();
    }

    /** What a fresh export shows of the work that the audit before asked for; empty if it shows none of it done. */
    public static Optional<String> progress(AuditResult result) {
        Export export = result.export();
        if (export == null || export.imports().done() + export.removals().done() == 0) {
            return Optional.empty();
        }
        List<String> shares = new ArrayList<>();
        int left = 0;
        for (Map.Entry<String, Export.Share> step :
                List.of(Map.entry(" added", export.imports()), Map.entry(" removed", export.removals()))) {
            Export.Share share = step.getValue();
            left += share.asked() - share.done();
            if (share.asked() > 0) {
                shares.add(share.done() + " of " + share.asked() + step.getKey());
            }
        }
        return Optional.of("Done since the last audit: " + String.join(", ", shares) + "; "
                + (left == 0 ? "nothing of that is" : left + (left == 1 ? " is" : " are")) + " left.");
    }

    /** Runs on a schedule go on reading an export that nobody renews. */
    public static Optional<String> oldExport(AuditResult result) {
        Instant now = OffsetDateTime.parse(result.startedAt()).toInstant();
        return Optional.ofNullable(result.export())
                .map(Export::savedAt)
                .map(saved -> Duration.between(saved, now))
                .filter(age -> age.compareTo(OLD_EXPORT) > 0)
                .map(age -> "The list's file is " + Plain.span(age)
                        + " old. If it is an export, export it again from your reader.");
    }

    private static String byHand(int imports, int removals, Path out) {
        String adding = imports == 0
                ? ""
                : " import " + out.resolve(ByHand.TO_IMPORT) + " (" + Plain.count(imports, "feed") + ")";
        String removing = removals == 0
                ? ""
                : " remove the " + (removals == 1 ? "feed" : removals + " feeds") + " in "
                        + out.resolve(ByHand.TO_REMOVE);
        return adding + (imports > 0 && removals > 0 ? " and" : "") + removing;
    }
}
