package io.feedaudit.result;

import static java.util.Objects.requireNonNull;

import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Files that are written aside first and published together, so a failure leaves the earlier ones as they were. */
public final class StagedFiles implements Drafts, AutoCloseable {
    private final Path folder;
    private final List<Path> staged = new ArrayList<>();
    private final List<CompletableFuture<Void>> writings = new ArrayList<>();

    public StagedFiles(Path folder) {
        this.folder = folder;
    }

    /** Makes a folder that only its owner may enter. */
    public static void createForOwner(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
        }
    }

    /** The drafts are written side by side, since a large list's take long. A folder in the name is made for its owner only. */
    @Override
    public void stage(String name, boolean ownerOnly, Contents contents) {
        Path target = folder.resolve(name);
        if (Files.isDirectory(target)) {
            throw new UnavailableException("cannot write " + target + ": a directory of that name is in the way");
        }
        staged.add(target);
        writings.add(CompletableFuture.runAsync(() -> write(name, ownerOnly, contents)));
    }

    /** Returns once every draft is on disk, and throws if one is not. */
    public void awaitDrafts() {
        try {
            allWritings().join();
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    private CompletableFuture<Void> allWritings() {
        return CompletableFuture.allOf(writings.toArray(CompletableFuture<?>[]::new));
    }

    private void write(String name, boolean ownerOnly, Contents contents) {
        Path target = folder.resolve(name);
        try {
            if (name.contains("/")) {
                createForOwner(requireNonNull(target.getParent()));
            }
            Files.deleteIfExists(draft(target));
            try (FileChannel file = FileChannel.open(
                    draft(target),
                    Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                    ownerOnly ? permissions(folder, "rw-------") : new FileAttribute<?>[0])) {
                contents.writeTo(Channels.newOutputStream(file));
                file.force(false);
            }
        } catch (IOException | UncheckedIOException failed) {
            throw new UnavailableException("cannot write " + target, failed);
        }
    }

    public void publish() {
        awaitDrafts();
        for (Path target : staged) {
            try {
                Files.move(draft(target), target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failed) {
                throw new UnavailableException("cannot replace " + target, failed);
            }
        }
        staged.clear();
    }

    /** Discards what was not published. */
    @Override
    public void close() {
        // Also after a failure, so that no draft is written once they have been discarded.
        allWritings().exceptionally(failed -> null).join();
        for (Path target : staged) {
            try {
                Files.deleteIfExists(draft(target));
            } catch (IOException expected) {
                // The next run replaces it.
            }
        }
        staged.clear();
    }

    private static FileAttribute<?>[] permissions(Path where, String mode) {
        return where.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    private static Path draft(Path target) {
        return target.resolveSibling("." + target.getFileName() + ".part");
    }
}
