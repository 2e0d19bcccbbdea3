package io.feedaudit.decide;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.fetch.Network;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.Listing;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.report.files.ResultJson;
import io.feedaudit.store.ReportsLock;
import io.feedaudit.store.Store;
import io.feedaudit.store.decisions.Decision;
import io.feedaudit.store.decisions.Decisions;
import io.feedaudit.store.decisions.DecisionsFile;
import io.feedaudit.store.file.StagedFiles;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.Checked;
import io.feedaudit.store.run.Row;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.nio.file.Files;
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
    private final Path out;
    private final Store state;
    private final @Nullable Path givenFile;
    private final Consumer<String> warnings;

    /** What to change in the decisions. */
    public record Edit(List<Decision> made, List<FeedKey> cleared) {}

    /** Without {@code decisionsFile}, it uses the one that the last run used. */
    public LastRun(Path out, @Nullable Path decisionsFile, Consumer<String> warnings) {
        this.out = out;
        this.state = new Store(out);
        this.givenFile = decisionsFile;
        this.warnings = warnings;
    }

    public Path decisionsFile() {
        return state.decisions(givenFile).path();
    }

    /** Needs no run. */
    public Decisions decisions() {
        return state.decisions(givenFile).read();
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
                    feeds.stream()
                            .map(feed -> decision(action, index.row(feed.text())))
                            .toList(),
                    List.of());
        });
    }

    public AuditResult clear(List<FeedKey> feeds) {
        return record(List.of(), feeds);
    }

    /** Fetches the new address once, and refuses it unless it gives a feed. */
    public AuditResult replace(FeedKey feed, Address to, Network network, Clock clock) {
        return record(List.of(verified(feed.text(), to, network, clock)), List.of());
    }

    /** The decision to replace a feed of the last run by an address that has just given a feed. It is not saved yet. */
    public Decision verified(String feed, Address to, Network network, Clock clock) {
        requireARun();
        FeedKey key =
                new FeedIndex(ReportsLock.holding(out, this::audited)).row(feed).key();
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
        return ReportsLock.holding(out, () -> {
            DecisionsFile file = state.decisions(givenFile);
            Decisions before = file.read();
            AuditResult audited = audited();
            Edit edit = choosing.apply(audited.deciding(before));
            DecidedRun after = DecidedRun.of(
                    audited, DecisionsFile.edited(before, edit.made(), edit.cleared()), listing(), warnings);
            try (StagedFiles files = new StagedFiles(out)) {
                after.stage(files, out, file);

                if (!edit.made().isEmpty() || !edit.cleared().isEmpty()) {
                    file.edit(edit.made(), edit.cleared());
                }
                files.publish();
            }
            return after.result();
        });
    }

    /** The address that deciding to replace this feed would accept. */
    static @Nullable Address offer(Row row) {
        Checked checked = row.checked();
        return checked.newAddress() != null ? checked.newAddress() : checked.suggestion();
    }

    static Decision decision(Action action, Row row) {
        if (action != Action.REPLACE) {
            return new Decision(row.key(), action, null, "");
        }
        Address offer = offer(row);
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
        return ReportsLock.holding(out, () -> DecidedRun.of(audited(), decisions(), listing(), warnings));
    }

    private void requireARun() {
        if (!state.holdsARun()) {
            throw Files.exists(out.resolve(ResultJson.NAME))
                    ? outdated()
                    : new BadInputException(
                            "there is no audit in " + out + "; run one first, or name its folder with --out");
        }
    }

    private AuditResult audited() {
        AuditResult audited = state.run();
        // An older version may have run here since.
        if (Files.exists(out.resolve(ResultJson.NAME))
                && !ResultJson.startedAt(out).equals(audited.startedAt())) {
            throw outdated();
        }
        return audited;
    }

    private Listing listing() {
        return ListFiles.parse("list.opml", state.list(), repair -> {});
    }

    private BadInputException outdated() {
        return new BadInputException(
                "the audit in " + out + " lacks what decisions need, as those of older versions do; audit again first");
    }
}
