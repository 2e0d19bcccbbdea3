package io.feedaudit.report;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Finishing;
import io.feedaudit.text.Plain;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How to get from a run to a clean list, as lines. A command always ends its line, so that nothing is copied with it. */
public final class NextSteps {
    private static final Duration OLD_EXPORT = Duration.ofDays(90);

    private NextSteps() {}

    /** None if there is nothing to do. */
    public static List<String> of(AuditResult result, ByHand steps, Path out) {
        List<String> lines = new ArrayList<>();
        if (result.rows().stream().anyMatch(row -> row.isOpen() && row.group().isToDo())) {
            lines.add("To go through them in your browser: " + Wording.command("review", out));
        }
        String apply = Wording.command("apply", out);
        if (!steps.isEmpty()) {
            lines.addAll(
                    switch (result.finishing().way()) {
                        case APPLY -> List.of("To see the changes and make them: " + apply);
                        case BY_HAND -> List.of("In your reader, " + byHand(steps, out));
                        case EITHER ->
                            List.of(
                                    "If this file is the list itself, change it with: " + apply,
                                    "If it is an export, then in your reader " + byHand(steps, out));
                    });
        }
        return lines.stream().map(Plain::line).toList();
    }

    /** What this list shows of the work that the audit before asked for; empty if there is nothing to tell. */
    public static Optional<String> progress(AuditResult result) {
        Finishing finishing = result.finishing();
        if (finishing.onlyTheFile()) {
            return Optional.of(
                    "The last apply changed only the list's file. If it is an export, your reader is unchanged: export it again, and finish by hand.");
        }
        Finishing.Share imports = finishing.imports();
        Finishing.Share removals = finishing.removals();
        int left = imports.asked() + removals.asked() - imports.done() - removals.done();
        String shares = Stream.concat(share(removals, "removed"), share(imports, "added"))
                .collect(Collectors.joining(", "));
        return imports.done() + removals.done() == 0
                ? Optional.empty()
                : Optional.of("Done since the last audit: " + shares + "; "
                        + (left == 0 ? "nothing of that is" : left + (left == 1 ? " is" : " are")) + " left.");
    }

    /** Runs on a schedule go on reading an export that nobody renews. */
    public static Optional<String> oldExport(AuditResult result) {
        return Optional.ofNullable(result.finishing().savedAt())
                .map(saved -> Duration.between(saved, result.startedAt().toInstant()))
                .filter(age -> age.compareTo(OLD_EXPORT) > 0)
                .map(age -> "The list's file is " + Plain.span(age)
                        + " old. If it is an export, export it again from your reader.");
    }

    private static Stream<String> share(Finishing.Share share, String verb) {
        return share.asked() == 0 ? Stream.empty() : Stream.of(share.done() + " of " + share.asked() + " " + verb);
    }

    private static String byHand(ByHand steps, Path out) {
        int removals = steps.removals().size();
        long imports =
                steps.imports().stream().map(Subscription::url).distinct().count();
        String removing =
                "remove the " + (removals == 1 ? "feed" : removals + " feeds") + " in " + out.resolve(ByHand.TO_REMOVE);
        String adding = "import " + out.resolve(ByHand.TO_IMPORT) + " (" + Plain.count(imports, "feed") + ")";
        return imports == 0 ? removing : removals == 0 ? adding : removing + ", then " + adding;
    }
}
