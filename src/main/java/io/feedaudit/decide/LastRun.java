package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.History;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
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
    public Standing standing() {
        requireARun();
        return store.locked(() -> {
            Decisions decisions = decisions();
            return new Standing(audited().deciding(decisions), decisions);
        });
    }

    /** With its cleaned list, under the decisions as they are now. Writes no report. */
    public DecidedRun current() {
        requireARun();
        return store.locked(() -> DecidedRun.of(audited(), decisions(), store.lastList(), warnings));
    }

    /** Fetches the address that is to replace a feed once, and refuses it unless it gives a feed. */
    public FeedPreview probe(String feed, Address to, Network network) {
        FeedKey key = new RowFinder(standing().result()).row(feed).key();
        if (Address.parse(key.text()).filter(to::equals).isPresent()) {
            throw new BadInputException(to + " is the address that it has; to keep the feed, decide to keep it");
        }
        return FeedProbe.preview(to, network, clock);
    }

    /** {@code choosing} sees the run under the present decisions, and nobody changes either until its choice is saved. */
    public SavedChoice choose(Function<Standing, Choice> choosing) {
        requireARun();
        return store.locked(() -> {
            DecisionsFile file = store.decisions(givenFile);
            Decisions decisions = file.read();
            AuditResult audited = audited();
            Standing before = new Standing(audited.deciding(decisions), decisions);
            Choice choice = choosing.apply(before);
            List<Decision> made = choice.made();
            List<FeedKey> cleared = choice.cleared();
            DecidedRun after =
                    DecidedRun.of(audited, DecisionsFile.edited(decisions, made, cleared), store.lastList(), warnings);
            try (StagedFiles files = store.staging()) {
                after.stage(files, store);
                if (!made.isEmpty() || !cleared.isEmpty()) {
                    file.edit(made, cleared);
                }
                store.stageDecisionsPath(files, file);
                files.publish();
            }
            store.history().recordMoves(History.Move.decidedIn(made), clock.instant());
            return new SavedChoice(choice, before, after, file.read());
        });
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
