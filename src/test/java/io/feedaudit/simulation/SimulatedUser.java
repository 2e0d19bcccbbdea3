package io.feedaudit.simulation;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.apply.ApplyJob;
import io.feedaudit.apply.ListTarget;
import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.apply.reader.MemoryReader;
import io.feedaudit.apply.reader.ReaderTarget;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.audit.AuditJob;
import io.feedaudit.audit.Auditor;
import io.feedaudit.audit.Progress;
import io.feedaudit.decide.Choice;
import io.feedaudit.decide.LastRun;
import io.feedaudit.decide.RowFinder;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.Listing;
import io.feedaudit.lists.OpmlWriter;
import io.feedaudit.plan.WantedList;
import io.feedaudit.report.ByHand;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import io.feedaudit.testing.VirtualAudit;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Run;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.assertj.core.api.Assertions;

/** Audits a list, decides and finishes, through the real store and in virtual time. */
final class SimulatedUser {
    private static final ListId READER = new ListId.InReader(ListId.Api.GREADER, Facts.address("http://reader.test/"));

    final MovableClock clock = new MovableClock();

    private final SimulatedWeb web;
    private final Way way;
    private final Store store;
    private final MemoryReader reader;

    /** What a reader without an API holds. */
    private final List<Subscription> app = new ArrayList<>();

    private Path file;

    SimulatedUser(SimulatedWeb web, Way way, Path folder) throws IOException {
        this.web = web;
        this.way = way;
        this.file = folder.resolve(way == Way.NEWSBOAT ? "urls" : "feeds.opml");
        this.store = new Store(Files.createDirectory(folder.resolve("out")));
        this.reader = new MemoryReader(requireNonNullElse(way.reader, ReaderKind.MINIFLUX), null);
        web.byHost
                .values()
                .forEach(one -> one.listedAtFirst()
                        .forEach(url -> app.add(new Subscription(
                                url,
                                one.title(),
                                List.of("Shelf" + one.number() % 9),
                                "",
                                false,
                                ReaderSettings.NONE))));
        app.stream()
                .distinct()
                .forEach(feed -> reader.subscribe(
                        new FeedSnapshot("", feed.url(), feed.title(), feed.folders(), "", false, Map.of())));
        if (way == Way.NEWSBOAT) {
            Files.write(
                    file,
                    app.stream()
                            .map(feed -> feed.url() + " \"~" + feed.title() + "\"")
                            .toList());
        } else {
            Files.write(file, OpmlWriter.of(app));
        }
    }

    /** Those in use, with their repetitions. */
    List<String> addresses() {
        return (way == Way.BY_HAND ? List.copyOf(app) : target().subscriptions(none -> false))
                .stream()
                        .filter(feed -> !feed.reader().isOutOfUse())
                        .map(Subscription::url)
                        .toList();
    }

    /** The addresses in a file that the last audit or decision wrote. */
    List<String> addressesIn(String report) throws IOException {
        return report.endsWith(".csv")
                ? Files.readAllLines(store.folder().resolve(report)).stream()
                        .skip(1)
                        .map(row -> row.split(",", -1)[2])
                        .toList()
                : feedsIn(report).stream().map(Subscription::url).toList();
    }

    /** The file moves, or the next export gets another name. */
    void rename(int day) throws IOException {
        file = Files.move(
                file, Files.createDirectories(file.resolveSibling("day" + day)).resolve(file.getFileName()));
    }

    /** Some readers store where a permanent redirect leads, unless they have that address. */
    void refresh(int day) {
        UnaryOperator<String> followed = url -> {
            String end = web.byHost.get(Facts.address(url).host()).followed(url, day);
            return addresses().contains(end) ? url : end;
        };
        if (way == Way.BY_HAND && day % 2 == 0) {
            app.replaceAll(feed -> feed.withUrl(followed.apply(feed.url())));
        } else if (way == Way.FRESHRSS) {
            reader.subscriptions()
                    .forEach(feed -> reader.changeAddress(
                            feed.snapshot(), followed.apply(feed.snapshot().url())));
        }
    }

    /** Empty if it is inconclusive. */
    Optional<AuditResult> audit() throws IOException {
        if (way == Way.BY_HAND) {
            Files.write(file, OpmlWriter.of(app));
        }
        Listing listing = target() instanceof ReaderTarget server
                ? Listing.of(server.subscriptionsToAudit())
                : ListFiles.read(List.of(file.toString()), InputStream.nullInputStream(), Assertions::fail);
        AuditJob job = new AuditJob(
                store,
                new Invocation(List.of(target().id()), List.of(), AuditJob.CLEANED, false),
                listing,
                null,
                store.decisions(null),
                warning -> {});
        return job.check(auditor(), store.history().recall(), Progress.NONE) instanceof Run.Conclusive run
                ? Optional.of(job.publish(run, clock.getZone(), true).result())
                : Optional.empty();
    }

    void decide(Action action, List<Row> rows, boolean asDuplicates) {
        if (!rows.isEmpty()) {
            List<String> addresses = rows.stream().map(row -> row.key().text()).toList();
            new LastRun(store, null, clock, Assertions::fail)
                    .choose(now -> Choice.of(
                            action,
                            new RowFinder(now.result()).rows(addresses),
                            Choice.Scope.NAMED,
                            asDuplicates,
                            now));
        }
    }

    /** What it printed; empty if its look was inconclusive. */
    Optional<String> apply() {
        List<String> said = new ArrayList<>();
        ApplyJob job = new ApplyJob(
                store,
                new WantedList(store.lastRun(), store.decisions(null).read()),
                List.of(target()),
                way.deletion == DeletionPolicy.ALL,
                said::add);
        if (job.lookAgain(auditor(), store.history().recall()).isPresent()) {
            return Optional.empty();
        }
        assertThat(job.carryOut(clock.instant(), Assertions::fail)).isTrue();
        return Optional.of(String.join("\n", said));
    }

    /** Where the reader has followed a redirect meanwhile, the user knows the feed by its title. */
    void removeByHand() throws IOException {
        for (String url : addressesIn(ByHand.TO_REMOVE)) {
            String title = web.byHost.get(Facts.address(url).host()).title();
            app.stream()
                    .filter(feed -> feed.title().equals(title))
                    .min(Comparator.comparing(feed -> !feed.url().equals(url)))
                    .ifPresent(app::remove);
        }
    }

    void importByHand() throws IOException {
        feedsIn(ByHand.TO_IMPORT).stream()
                .filter(feed -> !addresses().contains(feed.url()))
                .forEachOrdered(app::add);
    }

    private List<Subscription> feedsIn(String report) throws IOException {
        return ListFiles.inOpml(Files.readAllBytes(store.folder().resolve(report)));
    }

    private Target target() {
        return way.reader != null
                ? new ReaderTarget(READER, reader, store, way.deletion)
                : ListTarget.of(List.of(file.toString()), store, List.of(), Map.of(), false)
                        .get(0);
    }

    private Auditor auditor() {
        VirtualAudit audit = new VirtualAudit();
        audit.spread = SimulatedWeb.RUN;
        return audit.auditor(clock, call -> web.answer(call, audit.time.elapsed()));
    }
}
