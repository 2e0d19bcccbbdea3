package io.feedaudit.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.decide.LastRun;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.Wording;
import io.feedaudit.report.page.HtmlReport;
import io.feedaudit.report.page.PageJson;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the page can ask of the last run. Each answer comes from the files as they are, which others may change too. */
public final class Review {
    private final LastRun lastRun;
    private final Path out;
    private final Network network;

    private final UndoStack undoStack = new UndoStack();

    /** The network is only for checking an address that the user enters. */
    public Review(LastRun lastRun, Path out, Network network) {
        this.lastRun = lastRun;
        this.out = out;
        this.network = network;
    }

    synchronized byte[] page() throws IOException {
        AuditResult result = lastRun.result();
        Path decisions = lastRun.decisionsFile();
        StringWriter page = new StringWriter();
        HtmlReport.writeForReview(
                result, new HtmlReport.ReviewParts(applyCommand(result), decisions, undoStack.size() > 0), page);
        return page.toString().getBytes(UTF_8);
    }

    String cleanedName() {
        return lastRun.result().cleanedName();
    }

    synchronized byte[] cleanedList() {
        return lastRun.cleanedList();
    }

    synchronized byte[] decide(PageRequest request) throws IOException {
        AuditResult before = shownBy(request);
        Set<FeedKey> chosen = Set.copyOf(request.feeds());
        AuditResult after = switch (request.decision()) {
            case "keep" -> lastRun.decide(Action.KEEP, request.feeds());
            case "drop" -> lastRun.decide(Action.DROP, request.feeds());
            case "replace" ->
                request.to() == null
                        ? lastRun.decide(Action.REPLACE, request.feeds())
                        : replace(request.feeds(), request.to());
            case "clear" -> lastRun.clear(request.feeds());
            default -> throw new BadInputException("a decision is keep, drop, replace or clear");
        };
        undoStack.push(chosen, before, after);
        return saved(chosen, before, after);
    }

    synchronized byte[] undo(PageRequest request) throws IOException {
        AuditResult before = shownBy(request);
        Set<FeedKey> chosen = undoStack.lastFeeds();
        AuditResult after = lastRun.edit(undoStack::reversal);
        undoStack.pop();
        return saved(chosen, before, after);
    }

    /** With an absolute folder, since it is pasted into another terminal. */
    private String applyCommand(AuditResult result) {
        String target = result.applyTarget().stream().map(Shell::quote).collect(Collectors.joining(" "));
        return target.isEmpty()
                ? ""
                : Wording.command("apply " + target, out.toAbsolutePath().normalize());
    }

    /** A newer audit may suggest another address than the one that the user is looking at. */
    private AuditResult shownBy(PageRequest request) {
        AuditResult result = lastRun.result();
        if (PageJson.startedAt(result) != request.startedAt()) {
            throw new BadInputException("a newer audit has finished; reload the page to see it");
        }
        return result;
    }

    private AuditResult replace(List<FeedKey> feeds, String to) {
        if (feeds.size() != 1) {
            throw new BadInputException("another address can replace only one feed");
        }
        Address address = Address.parse(to)
                .orElseThrow(() -> new BadInputException("'" + Passwords.mask(to) + "' is not a web address"));
        return lastRun.replace(feeds.get(0), address, network);
    }

    /** A choice can change other feeds too, such as one that now moves to the same address. */
    private byte[] saved(Set<FeedKey> chosen, AuditResult before, AuditResult after) throws IOException {
        Set<Row> earlier = new HashSet<>(before.rows());
        StringWriter answer = new StringWriter();
        PageJson.writeSaved(
                after.where(row -> chosen.contains(row.key()) || !earlier.contains(row)), undoStack.size(), answer);
        return answer.toString().getBytes(UTF_8);
    }
}
