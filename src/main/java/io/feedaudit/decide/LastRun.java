package io.feedaudit.decide;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.lists.Listing;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.History;
import io.feedaudit.store.KnownLists;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The last audit, for making decisions on. Each one is saved, and the reports and the cleaned list are written again.
 * Several threads and processes may do so at once, also while an audit runs.
 */
public final class LastRun {
    private final Store store;
    private final @Nullable Path givenFile;
    private final Clock clock;
    private final Consumer<String> warnings;

    /** Without {@code decisionsFile}, it uses the one that the last run used. */
    public LastRun(Store store, @Nullable Path decisionsFile, Clock clock, Consumer<String> warnings) {
        this.store = store;
        this.clock = clock;
        this.givenFile = decisionsFile;
        this.warnings = warnings;
    }

    public Path decisionsFile() {
        return store.decisions(givenFile).path();
    }

    /** Needs no run. */
    public Decisions decisions() {
        return store.decisions(givenFile).read();
    }

    /** With their passwords. */
    public List<Subscription> subscriptions() {
        return store.lastList().subscriptions();
    }

    /** Writes no report. */
    public WantedList wanted() {
        return locked(() -> new WantedList(audited(), decisions()));
    }

    /** With the ways to finish, under the decisions as they are now. Writes no report. */
    public DecidedRun current() {
        return locked(() -> {
            AuditResult audited = audited();
            return DecidedRun.of(
                    new WantedList(audited, decisions()),
                    store.lastList(),
                    store.lists().watchOf(audited.invocation().lists()));
        });
    }

    /** Fetches the address that is to replace a feed. It saves nothing. */
    public EnteredAddress check(String feed, Address to, Network network) {
        return EnteredAddress.check(new RowFinder(wanted().result()).row(feed).key(), to, network, clock);
    }

    /** {@code choosing} sees the run under the present decisions, and nobody changes either until its choice is saved. */
    public SavedChoice choose(Function<WantedList, Choice> choosing) {
        return locked(() -> {
            DecisionsFile file = store.decisions(givenFile);
            WantedList before = new WantedList(audited(), file.read());
            Choice choice = choosing.apply(before);
            KnownLists lists = store.lists();
            List<ListId> ids = before.result().invocation().lists();
            List<Decision> made = new ArrayList<>(choice.made());
            List<FeedKey> cleared = new ArrayList<>(choice.cleared());
            // Later audits know a feed that apply has moved only by its new address, so a drop has to be there too.
            Map<FeedKey, FeedKey> moved = lists.watchOf(ids).moved();
            moved.values()
                    .removeAll(before.result().rows().stream().map(Row::key).collect(Collectors.toSet()));
            for (Choice.Part part : choice.changes()
                    .filter(one -> moved.containsKey(one.row().key()))
                    .toList()) {
                FeedKey there = requireNonNull(moved.get(part.row().key()));
                if (Choice.dropsTheFeed(part.after())) {
                    made.add(new Decision(there, Action.DROP, null, ""));
                } else if (Choice.dropsTheFeed(part.before())) {
                    cleared.add(there);
                }
            }
            WantedList after = before.under(before.decisions().edited(made, cleared));

            Listing listing = store.lastList();
            ids.forEach(id -> lists.named(id)
                    .ifPresent(list -> lists.put(
                            id,
                            list.expecting(
                                    after.result(),
                                    listing.subscriptions().stream()
                                            .filter(list::has)
                                            .toList()))));
            try (StagedFiles files = store.staging()) {
                DecidedRun.of(after, listing, lists.watchOf(ids)).stage(files, store.folder(), warnings);
                lists.stage(files);
                if (!made.isEmpty() || !cleared.isEmpty()) {
                    file.edit(made, cleared);
                }
                store.stageDecisionsPath(files, file);
                files.publish();
            }
            Set<FeedKey> decided = made.stream().map(Decision::key).collect(Collectors.toSet());
            store.history()
                    .recordMoves(History.Move.in(after.result(), row -> decided.contains(row.key())), clock.instant());
            return new SavedChoice(choice, before, after, file.read());
        });
    }

    /** Without a run the lock would only make the folder. */
    private <T> T locked(Supplier<T> work) {
        if (!store.holdsARun()) {
            audited();
        }
        return store.locked(work);
    }

    private AuditResult audited() {
        AuditResult audited = store.lastRun();
        if (audited.invocation().cleanedName().isEmpty()) {
            throw new BadInputException("the audit in " + store.folder()
                    + " lacks what decisions need, as those of older versions do; audit again first");
        }
        return audited;
    }
}
