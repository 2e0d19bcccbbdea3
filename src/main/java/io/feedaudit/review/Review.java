package io.feedaudit.review;

import com.fasterxml.jackson.databind.util.RawValue;
import io.feedaudit.decide.Choice;
import io.feedaudit.decide.ChoiceReceipt;
import io.feedaudit.decide.LastRun;
import io.feedaudit.decide.RowFinder;
import io.feedaudit.decide.SavedChoice;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.page.HtmlReport;
import io.feedaudit.report.page.PageJson;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** What the page can ask of the last run. Each answer comes from the files as they are, which others may change too. */
public final class Review {
    private final LastRun lastRun;
    private final Store store;
    private final Network network;

    /** The choices that can be undone. Each tab knows the numbers of its own. */
    private final Map<Integer, Choice> steps = new ConcurrentHashMap<>();

    private final AtomicInteger lastStep = new AtomicInteger();
    private final Map<String, FeedPreview> entered = new ConcurrentHashMap<>();

    /** The network is only for checking an address that the user enters. */
    public Review(LastRun lastRun, Store store, Network network) {
        this.lastRun = lastRun;
        this.store = store;
        this.network = network;
    }

    String page() throws IOException {
        AuditResult result = lastRun.wanted().result();
        StringWriter page = new StringWriter();
        HtmlReport.writeForReview(
                result,
                new HtmlReport.ReviewParts(applyCommand(result), lastRun.decisionsFile(), extras(result)),
                page);
        return page.toString();
    }

    DecidedRun current() {
        return lastRun.current();
    }

    /** What a choice would cover. It saves nothing. */
    Map<String, Object> consider(PageRequest request) {
        Choice choice = choice(request, lastRun.wanted());
        return Map.of(
                "urls",
                choice.parts().stream().map(step -> step.row().key().text()).toList(),
                "spared",
                ChoiceReceipt.leftAlone(choice));
    }

    Map<String, Object> decide(PageRequest request) throws IOException {
        Action action = request.action();
        String to = request.to();
        SavedChoice saved = action == Action.REPLACE && to != null
                ? replace(request, to)
                : lastRun.choose(now -> choice(request, now));
        int step = lastStep.incrementAndGet();
        steps.put(step, saved.undoable());
        return Map.of("said", ChoiceReceipt.brief(action, saved), "step", step, "audit", audit(saved));
    }

    Map<String, Object> undo(PageRequest request) throws IOException {
        SavedChoice saved = lastRun.choose(now -> {
            request.requireShows(now.result());
            return steps.getOrDefault(request.step(), Choice.NONE).reversal(now);
        });
        // Only now, so that an undo that could not be saved can be tried again.
        steps.remove(request.step());
        return Map.of("said", ChoiceReceipt.briefOfUndo(saved), "audit", audit(saved));
    }

    Map<String, Object> finish(PageRequest request) {
        DecidedRun run = current();
        AuditResult result = run.result();
        request.requireShows(result);
        Set<Ticks.Tick> ticks = new Ticks(store).on(result);
        return Map.of(
                "counts", Wording.counts(result),
                "imports",
                        run.byHand().imports().stream()
                                .map(Subscription::url)
                                .distinct()
                                .count(),
                "removals",
                        run.byHand().removals().stream()
                                .map(one -> Map.of(
                                        "removal",
                                        one,
                                        "ticked",
                                        ticks.contains(new Ticks.Tick(one.folder(), one.url()))))
                                .toList());
    }

    Map<String, Object> tick(PageRequest request) {
        new Ticks(store).set(new Ticks.Tick(request.folder(), request.onlyUrl()), request.ticked(), shownBy(request));
        return Map.of();
    }

    private AuditResult shownBy(PageRequest request) {
        AuditResult result = lastRun.wanted().result();
        request.requireShows(result);
        return result;
    }

    private static Choice choice(PageRequest request, WantedList now) {
        request.requireShows(now.result());
        List<Row> rows = new RowFinder(now.result()).rows(request.urls());
        // On a card that says "Duplicate", Drop must not take the entry that it repeats too.
        boolean repetition = rows.size() == 1
                && rows.get(0).listed().repeated()
                && rows.get(0).need() == Need.DUPLICATE;
        return Choice.of(
                request.action(),
                rows,
                request.sweep() ? Choice.Scope.SWEEP : Choice.Scope.NAMED,
                request.duplicates() || repetition,
                now);
    }

    private SavedChoice replace(PageRequest request, String to) {
        Address address = Address.parse(to)
                .orElseThrow(() -> new BadInputException("'" + Passwords.mask(to) + "' is not a web address"));
        entered.put(
                address.toString(),
                lastRun.check(request.onlyUrl(), address, network).feed().feed());
        return lastRun.choose(now -> {
            request.requireShows(now.result());
            return Choice.replacing(new RowFinder(now.result()).row(request.onlyUrl()), address, now);
        });
    }

    /** With an absolute folder, since it is pasted into another terminal. */
    private String applyCommand(AuditResult result) {
        Invocation audit = result.invocation();
        String target = audit.reader()
                .map(reader -> "--" + reader.api().name().toLowerCase(Locale.ROOT) + " "
                        + Shell.quote(reader.address().withoutLogin()))
                .orElse(audit.files().stream().map(Shell::quote).collect(Collectors.joining(" ", "--list ", "")));
        return !audit.canBeApplied() || result.finishing().way() == Finishing.Way.BY_HAND
                ? ""
                : Wording.command(
                        "apply " + target, store.folder().toAbsolutePath().normalize());
    }

    /** Whoever sees this page can download the list with its passwords anyway. */
    private PageJson.Extras extras(AuditResult result) {
        Map<FeedKey, Subscription> listed = new HashMap<>();
        if (result.rows().stream().anyMatch(row -> row.key().text().contains(Passwords.MASK))) {
            lastRun.subscriptions().forEach(feed -> listed.putIfAbsent(feed.key(), feed));
        }
        return new PageJson.Extras(row -> Optional.empty(), listed, entered);
    }

    /** The whole of it, since other tabs, commands and editors decide too. */
    private RawValue audit(SavedChoice saved) throws IOException {
        StringWriter audit = new StringWriter();
        PageJson.write(saved.after().result(), extras(saved.after().result()), audit);
        return new RawValue(audit.toString());
    }
}
