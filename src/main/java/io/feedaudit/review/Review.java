package io.feedaudit.review;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.RawValue;
import io.feedaudit.decide.Choice;
import io.feedaudit.decide.ChoiceReceipt;
import io.feedaudit.decide.EnteredAddress;
import io.feedaudit.decide.LastRun;
import io.feedaudit.decide.RowFinder;
import io.feedaudit.decide.SavedChoice;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.Label;
import io.feedaudit.report.Wording;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.page.HtmlReport;
import io.feedaudit.report.page.PageJson;
import io.feedaudit.report.page.SinceApply;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.text.Plain;
import io.feedaudit.text.Shell;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the page can ask of the last run. Each answer comes from the files as they are, which others may change too. */
public final class Review {
    private final LastRun lastRun;
    private final Store store;
    private final Network network;

    /** The choices that can be undone. Each tab knows the numbers of its own. */
    private final Map<Integer, Choice> steps = new ConcurrentHashMap<>();

    private final AtomicInteger lastStep = new AtomicInteger();
    private final Map<String, FeedPreview> entered = new ConcurrentHashMap<>();

    /** By the feed and the text that was typed for it, from the check until the page asks to save it. */
    private final Map<List<String>, EnteredAddress> checked = new ConcurrentHashMap<>();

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

    /** For a tab that the user returns to. */
    Map<String, Object> state() throws IOException {
        return Map.of("audit", audit(lastRun.wanted().result()));
    }

    /** Fetches an entered address, and gives the feeds to choose from if it is a page. It saves nothing, so it can be cancelled. */
    Map<String, Object> check(PageRequest request) {
        shownBy(request);
        EnteredAddress address = fetch(request);
        if (address.own() != null) {
            checked.put(request.entry(), address);
        }
        return Map.of(
                "declared",
                address.declared().stream()
                        .map(one -> Map.of(
                                "to", one.address().withPassword(),
                                "url", one.address().toString(),
                                "title", Plain.line(one.feed().title())))
                        .toList());
    }

    /** What a choice would cover. It saves nothing. */
    Map<String, Object> consider(PageRequest request) {
        Choice choice = choice(request, lastRun.wanted());
        return Map.of(
                "urls",
                choice.parts().stream().map(step -> step.row().key().text()).toList(),
                "spared",
                ChoiceReceipt.leftAlone(choice),
                "lost",
                ChoiceReceipt.noCopyLeft(choice));
    }

    Map<String, Object> decide(PageRequest request) throws IOException {
        Action action = request.action();
        List<String> said = new ArrayList<>();
        SavedChoice saved = action == Action.REPLACE && request.to() != null
                ? replace(request, said::add)
                : lastRun.choose(now -> choice(request, now));
        said.add(0, ChoiceReceipt.brief(action, saved));
        Choice undoable = saved.undoable();
        int step = 0;
        if (!undoable.parts().isEmpty()) {
            step = lastStep.incrementAndGet();
            steps.put(step, undoable);
        }
        return Map.of(
                "said",
                String.join(" ", said),
                "step",
                step,
                "audit",
                audit(saved.after().result()));
    }

    Map<String, Object> undo(PageRequest request) throws IOException {
        SavedChoice saved = lastRun.choose(now -> {
            request.requireShows(now.result());
            return steps.getOrDefault(request.step(), Choice.NONE).reversal(now);
        });
        // Only now, so that an undo that could not be saved can be tried again.
        steps.remove(request.step());
        return Map.of(
                "said",
                ChoiceReceipt.briefOfUndo(saved),
                "audit",
                audit(saved.after().result()));
    }

    Map<String, Object> finish(PageRequest request) {
        DecidedRun run = current();
        AuditResult result = run.result();
        request.requireShows(result);
        Set<Ticks.Tick> ticks = new Ticks(store).on(result);
        SinceApply applied = SinceApply.of(result, store);
        // The stored list cannot tell what a reader has set aside, so no amendment stands for bringing that back.
        Stream<Row> toChange = Stream.concat(
                run.amendments().stream().map(Amendment::row).filter(row -> !row.isSetAsideForGood()),
                result.where(row -> applied.isToBeRevised(row) || Label.needOf(row) == Need.SET_ASIDE).stream());
        return Map.of(
                "counts", applied.counts(result),
                "applied", result.where(applied::isDone).size(),
                "toApply",
                        toChange.filter(row -> !applied.isDone(row))
                                .map(Row::key)
                                .distinct()
                                .count(),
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
        return Choice.of(
                request.action(),
                rows,
                request.sweep() ? Choice.Scope.SWEEP : Choice.Scope.NAMED,
                request.duplicates(),
                now);
    }

    private EnteredAddress fetch(PageRequest request) {
        String to = requireNonNullElse(request.to(), "");
        Address address = Address.parse(to)
                .orElseThrow(() -> new BadInputException("'" + Passwords.mask(to) + "' is not a web address"));
        return lastRun.check(request.onlyUrl(), address, network);
    }

    private SavedChoice replace(PageRequest request, Consumer<String> remarks) {
        EnteredAddress typed = Objects.requireNonNullElseGet(checked.remove(request.entry()), () -> fetch(request));
        Address address = typed.feed().address();
        typed.remarks().forEach(remarks);
        entered.put(address.toString(), typed.feed().feed());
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
        return new PageJson.Extras(row -> Optional.empty(), listed, entered, SinceApply.of(result, store));
    }

    /** The whole of it, since other tabs, commands and editors decide too. */
    private RawValue audit(AuditResult result) throws IOException {
        StringWriter audit = new StringWriter();
        PageJson.write(result, extras(result), audit);
        return new RawValue(audit.toString());
    }
}
