package io.feedaudit.store;

import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Files that are written aside first and published together, so a failure leaves the earlier ones as they were. */
public final class StagedFiles implements AutoCloseable {
    private final Path folder;
    private final Map<Path, Draft> drafts = new LinkedHashMap<>();

    public StagedFiles(Path folder) {
        this.folder = folder;
    }

    /** One file that may hold secrets. */
    public static Path saveForOwner(Path folder, String name, byte[] bytes) {
        try (StagedFiles files = new StagedFiles(folder)) {
            files.stage(name, true, out -> out.write(bytes));
            files.publish();
        }
        return folder.resolve(name);
    }

    /** A folder in the name is made for its owner only. */
    public void stage(String name, boolean ownerOnly, Draft.Contents contents) {
        Path target = folder.resolve(name);
        if (Files.isDirectory(target)) {
            throw new UnavailableException("cannot write " + target + ": a directory of that name is in the way");
        }
        try {
            OwnerOnly.createFolder(target.toAbsolutePath().resolveSibling(""));
            drafts.put(target, Draft.of(target, ownerOnly, contents));
        } catch (IOException | UncheckedIOException failed) {
            throw new UnavailableException("cannot write " + target, failed);
        }
    }

    public void publish() {
        drafts.forEach((target, draft) -> {
            try {
                draft.publish();
            } catch (IOException failed) {
                throw new UnavailableException("cannot replace " + target, failed);
            }
        });
    }

    /** Discards what was not published. */
    @Override
    public void close() {
        drafts.values().forEach(Draft::close);
    }
}
