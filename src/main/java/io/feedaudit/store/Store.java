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
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The folder {@code --out}. Besides the reports, the decisions and the history it has {@code state}, which is its owner's only. */
public record Store(Path folder) {
    public static final String RESULT = "result.json";

    private static final String STATE = "state";
    private static final String RUN = STATE + "/run.json";
    private static final String LIST = STATE + "/list.opml";
    private static final String WATCHED = STATE + "/watched.json";
    private static final String DECISIONS_PATH = STATE + "/decisions-path.txt";

    /** Marks the path of a decisions file that has not been made yet. */
    private static final String UNMADE = "?";

    /** The system's lock belongs to the whole process. */
    private static final Object THREADS = new Object();

    record StoredRun(int format, AuditResult result) {
        static final int FORMAT = 2;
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

    /** Where a way of notifying remembers what it has told. */
    public static String toldBy(String channel) {
        return STATE + "/told-" + channel + ".json";
    }

    public boolean holdsARun() {
        return Files.exists(folder.resolve(RUN)) || Files.exists(folder.resolve(RESULT));
    }

    /** Before any decision. */
    public AuditResult lastRun() {
        if (!holdsARun()) {
            throw new BadInputException(
                    "there is no audit in " + folder + "; run one first, or name its folder with --out");
        }
        AuditResult stored = Files.exists(folder.resolve(RUN)) ? read(RUN, Store::run) : null;
        // The first release may have run here since.
        return stored != null
                        && (Files.notExists(folder.resolve(RESULT))
                                || read(RESULT, Store::startedAt).equals(stored.startedAt()))
                ? stored
                : read(RESULT, json -> EarlierRuns.fromResult(json.readValueAsTree()));
    }

    /** The last run's list, with its passwords. */
    public Listing lastList() {
        try {
            return ListFiles.parse("list.opml", Files.readAllBytes(folder.resolve(LIST)), repair -> {});
        } catch (IOException unreadable) {
            throw unusable(LIST, unreadable);
        }
    }

    /** Whether the last run had this very list. */
    public boolean hasList(Listing list) {
        try {
            return Arrays.equals(Files.readAllBytes(folder.resolve(LIST)), list.asOpml());
        } catch (IOException none) {
            return false;
        }
    }

    public void stageRun(StagedFiles files, AuditResult result, Listing list) {
        files.stage(LIST, true, stream -> stream.write(list.asOpml()));
        files.stage(RUN, true, stream -> StateJson.MAPPER.writeValue(stream, new StoredRun(StoredRun.FORMAT, result)));
    }

    public Watchlist watchlist() {
        return Files.exists(folder.resolve(WATCHED))
                ? read(WATCHED, json -> json.readValueAs(Watchlist.class))
                : Watchlist.EMPTY;
    }

    public void stageWatchlist(StagedFiles files, Watchlist watchlist) {
        files.stage(WATCHED, true, stream -> StateJson.MAPPER.writeValue(stream, watchlist));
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

    private <T> T read(String name, Reading<T> reading) {
        try (InputStream stream = Files.newInputStream(folder.resolve(name));
                JsonParser json = StateJson.MAPPER.createParser(stream)) {
            if (json.nextToken() == null) {
                throw new IOException("it is empty");
            }
            return reading.from(json);
        } catch (JsonProcessingException | IllegalArgumentException damaged) {
            // The cause may quote a secret.
            throw unusable(name, new IOException("it is damaged, or from a newer feed-audit"));
        } catch (IOException unreadable) {
            throw unusable(name, unreadable);
        }
    }

    private static AuditResult run(JsonParser json) throws IOException {
        if (json.isExpectedStartArrayToken()) {
            return EarlierRuns.fromState(json.readValueAsTree());
        }
        StoredRun run = json.readValueAs(StoredRun.class);
        if (run.format() != StoredRun.FORMAT) {
            throw new IOException("a newer feed-audit wrote it");
        }
        return run.result();
    }

    /** It reads no further than that. */
    private static String startedAt(JsonParser json) throws IOException {
        for (String name = json.nextFieldName();
                name != null && !name.equals("started_at");
                name = json.nextFieldName()) {
            json.nextToken();
            json.skipChildren();
        }
        return requireNonNullElse(json.nextTextValue(), "");
    }

    private BadInputException unusable(String name, IOException cause) {
        return new BadInputException(folder.resolve(name) + ": " + Causes.describe(cause)
                + (name.equals(WATCHED)
                        ? "; move it away to go on without the watch on dropped feeds"
                        : "; audit again"));
    }
}
