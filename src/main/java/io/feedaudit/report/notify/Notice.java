package io.feedaudit.report.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Change;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Group;
import io.feedaudit.verdict.Run;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run has to tell. The subject holds only counts, never text from a list or a feed, and no text holds a token.
 *
 * @param brief for a push message or a chat
 * @param result null if the run was inconclusive
 */
public record Notice(
        String subject,
        List<Section> sections,
        List<Section> brief,
        @Nullable AuditResult result) {
    /** A screen. */
    private static final int MOST_LINES = 40;

    /** Every mail server takes this many. */
    private static final int MOST_NAMES = 1000;

    /** ntfy turns a longer message into an attachment. */
    private static final int BRIEF_BYTES = 4000;

    /** The groups whose feeds get lines of their own, from the fullest notice to the tersest. */
    private static final List<Predicate<Group>> IN_FULL =
            List.of(group -> true, Group::isToDo, group -> group == Group.NEEDS_YOU, group -> false);

    /** A paragraph. Its heading may be empty. */
    public record Section(String heading, List<String> lines) {}

    static Notice of(Run.Inconclusive run) {
        List<Section> text = List.of(new Section(
                "", TokenMask.mask("The run was " + run.explanation()).lines().toList()));
        return new Notice("feed-audit: the run was inconclusive", text, text, null);
    }

    /**
     * @param news since the last notice
     * @param lastNotice when the run of that notice started; null if there was none
     */
    static Notice of(DecidedRun run, List<Change> news, @Nullable OffsetDateTime lastNotice, Path out) {
        NoticeText text =
                new NoticeText(run, news, lastNotice, out.toAbsolutePath().normalize());
        List<Section> full = List.of();
        for (Predicate<Group> inFull : IN_FULL) {
            full = text.sections(inFull, MOST_NAMES);
            if (text(full).lines().count() <= MOST_LINES) {
                break;
            }
        }
        List<Section> brief = full;
        for (int names = MOST_NAMES;
                names > 0 && text(brief).getBytes(UTF_8).length > BRIEF_BYTES;
                names = names * 3 / 4) {
            brief = text.sections(group -> false, names);
        }
        return new Notice("feed-audit: " + text.subject(), full, brief, run.result());
    }

    public String text() {
        return text(sections);
    }

    String shortText() {
        return text(brief);
    }

    private static String text(List<Section> sections) {
        return sections.stream()
                .map(section -> (section.heading() + "\n" + String.join("\n", section.lines())).strip())
                .collect(Collectors.joining("\n\n", "", "\n"));
    }
}
