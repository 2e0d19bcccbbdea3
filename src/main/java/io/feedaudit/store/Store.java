package io.feedaudit.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.store.decisions.DecisionsFile;
import io.feedaudit.store.file.StagedFiles;
import io.feedaudit.store.run.AuditResult;
import io.feedaudit.store.run.StateJson;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The folder {@code state} under {@code --out}: what it takes to write the last run's reports again. */
public final class Store {
    public static final String NAME = "state";
    private static final String RUN = NAME + "/run.json";
    private static final String LIST = NAME + "/list.opml";
    private static final String DECISIONS_PATH = NAME + "/decisions-path.txt";

    private final Path out;

    public Store(Path out) {
        this.out = out;
    }

    public static void stageRun(StagedFiles files, AuditResult result, byte[] list) {
        files.stage(LIST, true, stream -> stream.write(list));
        files.stage(RUN, true, stream -> StateJson.write(result, stream));
    }

    public boolean holdsARun() {
        return Files.exists(out.resolve(RUN));
    }

    /** The last run, before any decision. */
    public AuditResult run() {
        try (InputStream stream = Files.newInputStream(out.resolve(RUN))) {
            return StateJson.read(stream);
        } catch (IOException unreadable) {
            throw unusable(RUN, unreadable);
        }
    }

    /** The last run's list as OPML, with its passwords. */
    public byte[] list() {
        try {
            return Files.readAllBytes(out.resolve(LIST));
        } catch (IOException unreadable) {
            throw unusable(LIST, unreadable);
        }
    }

    /** Notes which decisions the reports follow, so that later commands need not be told again. */
    public void stageDecisionsPath(StagedFiles files, Path decisions) {
        Path absolute = decisions.toAbsolutePath().normalize();
        // The usual file moves with its folder.
        String path =
                absolute.equals(out.resolve(DecisionsFile.NAME).toAbsolutePath().normalize())
                        ? ""
                        : absolute.toString();
        if (!path.equals(notedPath())) {
            files.stage(DECISIONS_PATH, true, stream -> stream.write(path.getBytes(UTF_8)));
        }
    }

    /** The given file, or else the one that the reports follow. */
    public DecisionsFile decisions(@Nullable Path given) {
        if (given != null) {
            return new DecisionsFile(given);
        }
        String noted = notedPath();
        return new DecisionsFile(noted.isEmpty() ? out.resolve(DecisionsFile.NAME) : Path.of(noted));
    }

    private String notedPath() {
        try {
            return Files.exists(out.resolve(DECISIONS_PATH)) ? Files.readString(out.resolve(DECISIONS_PATH)) : "";
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot read " + out.resolve(DECISIONS_PATH), unreadable);
        }
    }

    private BadInputException unusable(String name, IOException cause) {
        return new BadInputException(
                out.resolve(name) + ": " + Plain.cut(Causes.describe(cause), 100) + "; audit again");
    }
}
