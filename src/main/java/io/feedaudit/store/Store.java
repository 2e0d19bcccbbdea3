package io.feedaudit.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.Listing;
import io.feedaudit.result.AuditResult;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The folder {@code --out}. Besides the reports, the decisions and the history it has {@code state}, which is its owner's only. */
public record Store(Path folder) {
    /** The demo's folder under {@code --out}. */
    public static final String DEMO = "demo";

    public static final String RESULT = "result.json";

    private static final String STATE = "state";
    private static final String RUN = "run.json";
    private static final String LIST = STATE + "/list.opml";
    static final String LISTS = "lists.json";
    private static final String DECISIONS_PATH = STATE + "/decisions-path.txt";

    /** Marks the path of a decisions file that has not been made yet. */
    private static final String UNMADE = "?";

    /** The system's lock belongs to the whole process. */
    private static final Object THREADS = new Object();

    record StoredRun(int format, AuditResult result) {
        static final int FORMAT = 3;
    }

    /** For the whole of an audit or an apply. Fails at once if another has it, or the folder cannot be written. */
    public HeldFolder hold() {
        return HeldFolder.open(folder);
    }

    /** For changing the decisions and the reports. It takes a moment only, so others wait for it, also while an audit holds the folder. */
    public <T> T locked(Supplier<T> work) {
        Path state = folder.resolve(STATE);
        synchronized (THREADS) {
            try {
                OwnerOnly.createFolder(state);
                try (FileChannel file =
                        FileChannel.open(state.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    file.lock();
                    return work.get();
                }
            } catch (IOException unwritable) {
                throw new UnavailableException("cannot write to " + state, unwritable);
            }
        }
    }

    /** All but the decisions, for a demo that starts afresh. */
    public void forgetThePast() throws IOException {
        Files.deleteIfExists(history().file());
        Files.deleteIfExists(state(EarlierState.WATCH));
        Files.deleteIfExists(state(LISTS));
    }

    public History history() {
        return new History(folder);
    }

    public <S> Journal<S> journal(String target, Class<S> steps) {
        return new Journal<>(folder.resolve(STATE), target, steps);
    }

    public StagedFiles staging() {
        return new StagedFiles(folder);
    }

    /** For a file that may hold passwords. */
    public Path saveForOwner(String name, byte[] bytes) {
        return StagedFiles.saveForOwner(folder, name, bytes);
    }

    public boolean holdsARun() {
        return Files.exists(state(RUN)) || Files.exists(folder.resolve(RESULT));
    }

    /** Before any decision. */
    public AuditResult lastRun() {
        if (!holdsARun()) {
            throw new BadInputException("there is no audit in " + folder
                    + "; run one first, or name its folder with --out"
                    + (new Store(folder.resolve(DEMO)).holdsARun() ? ", as in --out " + folder.resolve(DEMO) : ""));
        }
        Path result = folder.resolve(RESULT);
        AuditResult stored = Files.exists(state(RUN)) ? read(state(RUN), "audit again", Store::run) : null;
        // The first release may have run here since. Later ones publish the run before its reports.
        return stored != null
                        && (Files.notExists(result)
                                || !read(result, "audit again", Store::startedAt)
                                        .isAfter(stored.startedAt()))
                ? stored
                : read(result, "audit again", json -> EarlierState.fromResult(json.readValueAsTree()));
    }

    /** The last run's list, with its passwords. */
    public Listing lastList() {
        try {
            return ListFiles.parse("list.opml", Files.readAllBytes(folder.resolve(LIST)), repair -> {});
        } catch (IOException unreadable) {
            throw unusable(folder.resolve(LIST), unreadable, "audit again");
        }
    }

    public void stageRun(StagedFiles files, AuditResult result, Listing list) {
        files.stage(LIST, true, stream -> stream.write(list.asOpml()));
        stage(files, RUN, new StoredRun(StoredRun.FORMAT, result));
    }

    public KnownLists lists() {
        String advice = "move it away to go on without the watch on dropped feeds";
        KnownLists.Stored stored = recall(LISTS, KnownLists.Stored.class, advice)
                .orElseGet(() -> new KnownLists.Stored(
                        KnownLists.Stored.FORMAT,
                        null,
                        recall(EarlierState.WATCH, EarlierState.Watchlist.class, advice)
                                .map(watch -> EarlierState.lists(watch, this))
                                .orElse(List.of())));
        if (stored.format() != KnownLists.Stored.FORMAT) {
            throw unusable(state(LISTS), new IOException("a newer feed-audit wrote it"), advice);
        }
        return new KnownLists(this, stored);
    }

    /** Changes what is known of the lists, and saves it. */
    public <T> T withLists(Function<KnownLists, T> change) {
        return locked(() -> {
            KnownLists lists = lists();
            T result = change.apply(lists);
            try (StagedFiles files = staging()) {
                lists.stage(files);
                files.publish();
            }
            return result;
        });
    }

    /** A record that was left under this name. If it is damaged, the error ends with the {@code advice}. */
    public <T> Optional<T> recall(String name, Class<T> type, String advice) {
        return Files.exists(state(name))
                ? Optional.of(read(state(name), advice, json -> json.readValueAs(type)))
                : Optional.empty();
    }

    public void remember(String name, Object value) {
        try (StagedFiles files = staging()) {
            stage(files, name, value);
            files.publish();
        }
    }

    void stage(StagedFiles files, String name, Object value) {
        files.stage(STATE + "/" + name, true, stream -> StateJson.MAPPER.writeValue(stream, value));
    }

    void stageJournalCopy(StagedFiles files, String from, String to) {
        Path original = state(Journal.fileName(from, ".jsonl"));
        String copy = Journal.fileName(to, ".jsonl");
        if (Files.exists(original) && Files.notExists(state(copy))) {
            files.stage(STATE + "/" + copy, true, stream -> Files.copy(original, stream));
        }
    }

    private Path state(String name) {
        return folder.resolve(STATE).resolve(name);
    }

    /** The given file, or else the one that was named last. */
    public DecisionsFile decisions(@Nullable Path given) {
        String noted = given != null ? "" : notedPath();
        if (!noted.isEmpty() && !noted.startsWith(UNMADE) && Files.notExists(Path.of(noted))) {
            throw new BadInputException(noted + ", which held the decisions for " + folder
                    + ", has gone; put it back, or name a file with --decisions");
        }
        return new DecisionsFile(
                noted.isEmpty()
                        ? requireNonNullElse(given, folder.resolve(DecisionsFile.NAME))
                        : Path.of(noted.substring(noted.startsWith(UNMADE) ? 1 : 0)));
    }

    /** Whether this is the file that was named last. */
    public boolean remembers(Path decisions) {
        String absolute = decisions.toAbsolutePath().normalize().toString();
        return notedPath().equals(absolute) || notedPath().equals(UNMADE + absolute);
    }

    /** Notes which decisions count, so that later commands need not be told again. */
    public void stageDecisionsPath(StagedFiles files, DecisionsFile decisions) {
        Path absolute = decisions.path().toAbsolutePath().normalize();
        // The usual file moves with its folder.
        boolean usual = absolute.equals(
                folder.resolve(DecisionsFile.NAME).toAbsolutePath().normalize());
        String path = usual ? "" : (Files.exists(absolute) ? "" : UNMADE) + absolute;
        if (!path.equals(notedPath())) {
            files.stage(DECISIONS_PATH, true, stream -> stream.write(path.getBytes(UTF_8)));
        }
    }

    private String notedPath() {
        try {
            return Files.exists(folder.resolve(DECISIONS_PATH)) ? Files.readString(folder.resolve(DECISIONS_PATH)) : "";
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot read " + folder.resolve(DECISIONS_PATH), unreadable);
        }
    }

    private interface Reading<T> {
        T from(JsonParser json) throws IOException;
    }

    private static <T> T read(Path file, String advice, Reading<T> reading) {
        try (InputStream stream = Files.newInputStream(file);
                JsonParser json = StateJson.MAPPER.createParser(stream)) {
            if (json.nextToken() == null) {
                throw new IOException("it is empty");
            }
            return reading.from(json);
        } catch (JsonProcessingException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException damaged) {
            // The cause may quote a secret.
            throw unusable(file, new IOException("it is damaged, or from a newer feed-audit"), advice);
        } catch (IOException unreadable) {
            throw unusable(file, unreadable, advice);
        }
    }

    private static AuditResult run(JsonParser json) throws IOException {
        if (json.isExpectedStartArrayToken()) {
            return EarlierState.fromFormat1(json.readValueAsTree());
        }
        int format = "format".equals(json.nextFieldName()) ? json.nextIntValue(0) : 0;
        if (!"result".equals(json.nextFieldName())
                || json.nextToken() == null
                || format < 2
                || format > StoredRun.FORMAT) {
            throw new IOException("it is damaged, or from a newer feed-audit");
        }
        AuditResult result =
                format == 2 ? EarlierState.fromFormat2(json.readValueAsTree()) : json.readValueAs(AuditResult.class);
        // A file that is cut after the result is damaged too.
        json.nextToken();
        return result;
    }

    /** It reads no further than that. */
    private static OffsetDateTime startedAt(JsonParser json) throws IOException {
        for (String name = json.nextFieldName();
                name != null && !name.equals("started_at");
                name = json.nextFieldName()) {
            json.nextToken();
            json.skipChildren();
        }
        return OffsetDateTime.parse(requireNonNullElse(json.nextTextValue(), ""));
    }

    private static BadInputException unusable(Path file, IOException cause, String advice) {
        return new BadInputException(file + ": " + Causes.describe(cause) + "; " + advice);
    }
}
