package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.store.Store;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.decisions.DecisionsFile;
import io.feedaudit.store.file.StagedFiles;
import io.feedaudit.store.history.History;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Row;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** What to change in the decisions. */
    public record Edit(List<Decision> made, List<FeedKey> cleared) {}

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

    /** Under the decisions as they are now. Writes no report. */
    public AuditResult result() {
        return current().result();
    }

    /** Under the decisions as they are now. Writes no report. */
    public byte[] cleanedList() {
        return current().cleanedList();
    }

    /** To replace a feed is to accept its suggestion. */
    public AuditResult decide(Action action, List<FeedKey> feeds) {
        return edit(result -> {
            FeedIndex index = new FeedIndex(result);
            return new Edit(
                    Choice.decisions(
                            action,
                            feeds.stream().map(feed -> index.row(feed.text())).toList(),
                            result,
                            false),
                    List.of());
        });
    }

    public AuditResult clear(List<FeedKey> feeds) {
        return record(List.of(), feeds);
    }

    /** Fetches the new address once, and refuses it unless it gives a feed. */
    public AuditResult replace(FeedKey feed, Address to, Network network) {
        return record(List.of(verified(feed.text(), to, network)), List.of());
    }

    /** The decision to replace a feed of the last run by an address that has just given a feed. It is not saved yet. */
    public Decision verified(String feed, Address to, Network network) {
        requireARun();
        FeedKey key = new FeedIndex(store.locked(this::audited)).row(feed).key();
        if (Address.parse(key.text()).filter(to::equals).isPresent()) {
            throw new BadInputException(to + " is the address that it has; to keep the feed, decide to keep it");
        }
        FeedProbe.requireFeed(to, network, clock);
        return new Decision(key, Action.REPLACE, to, "");
    }

    /** Takes these as they are, which is how an earlier state is put back. */
    public AuditResult record(List<Decision> made, List<FeedKey> cleared) {
        return edit(result -> new Edit(made, cleared));
    }

    /** {@code choosing} sees the run under the present decisions, and nobody changes either until its edit is saved. */
    public AuditResult edit(Function<AuditResult, Edit> choosing) {
        requireARun();
        return store.locked(() -> {
            DecisionsFile file = store.decisions(givenFile);
            Decisions before = file.read();
            AuditResult audited = audited();
            Edit edit = choosing.apply(audited.deciding(before));
            DecidedRun after = DecidedRun.of(
                    audited, DecisionsFile.edited(before, edit.made(), edit.cleared()), store.lastList(), warnings);
            try (StagedFiles files = store.staging()) {
                after.stage(files, store);

                if (!edit.made().isEmpty() || !edit.cleared().isEmpty()) {
                    file.edit(edit.made(), edit.cleared());
                }
                store.stageDecisionsPath(files, file);
                files.publish();
            }
            store.history().recordMoves(History.Move.decidedIn(edit.made()), clock.instant());
            return after.result();
        });
    }

    static Decision decision(Action action, Row row) {
        if (action != Action.REPLACE) {
            return new Decision(row.key(), action, null, "");
        }
        Address offer = row.verdict().offer();
        if (offer == null) {
            throw new BadInputException(
                    "the last run has no suggestion for " + row.key() + "; name the new address with --to URL");
        }
        // The file may be shared, and on the same server the list's own password is put back.
        boolean sameServer =
                Address.parse(row.key().text()).filter(offer::sameOrigin).isPresent();
        return new Decision(
                row.key(), action, sameServer ? Address.parse(offer.toString()).orElse(offer) : offer, "");
    }

    private DecidedRun current() {
        requireARun();
        return store.locked(() -> DecidedRun.of(audited(), decisions(), store.lastList(), warnings));
    }

    /** Before the lock, which would make the folder. */
    private void requireARun() {
        if (!store.holdsARun()) {
            audited();
        }
    }

    private AuditResult audited() {
        AuditResult audited = store.lastRun();
        if (audited.cleanedName().isEmpty()) {
            throw new BadInputException("the audit in " + store.folder()
                    + " lacks what decisions need, as those of older versions do; audit again first");
        }
        return audited;
    }
}
