package io.feedaudit.report;

import com.github.mustachejava.MustacheException;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The folder {@code --out}, held by one run at a time. The lock is the system's, so it ends with the process.
 * Files are staged first and published together, so a failure leaves the earlier ones as they were.
 */
public final class ReportFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;
    private final List<String> staged = new ArrayList<>();

    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private ReportFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Fails at once if the folder cannot be written. */
    public static ReportFolder open(Path path) {
        ReportFolder folder;
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            folder = new ReportFolder(
                    path, FileChannel.open(path.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write to " + path, unwritable);
        }
        try {
            folder.acquire();
            folder.probe();
            return folder;
        } catch (UnavailableException refused) {
            folder.close();
            throw refused;
        }
    }

    public Path path() {
        return path;
    }

    /** For a file that may hold passwords. */
    public Path saveForOwner(String name, byte[] bytes) {
        stage(name, true, out -> out.write(bytes));
        publish();
        return path.resolve(name);
    }

    void stage(String name, boolean ownerOnly, Contents contents) {
        Path draft = draft(name);
        if (Files.isDirectory(path.resolve(name))) {
            throw new UnavailableException(
                    "cannot write " + path.resolve(name) + ": a directory of that name is in the way");
        }
        staged.add(name);
        FileAttribute<?>[] permissions =
                ownerOnly && path.getFileSystem().supportedFileAttributeViews().contains("posix")
                        ? new FileAttribute<?>[] {
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                        }
                        : new FileAttribute<?>[0];
        try {
            Files.deleteIfExists(draft);
            try (FileChannel file = FileChannel.open(
                    draft, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), permissions)) {
                contents.writeTo(Channels.newOutputStream(file));
                file.force(false);
            }
        } catch (IOException | UncheckedIOException | MustacheException failed) {
            throw new UnavailableException("cannot write " + path.resolve(name), failed);
        }
    }

    public void publish() {
        for (String name : staged) {
            try {
                Files.move(draft(name), path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failed) {
                throw new UnavailableException("cannot replace " + path.resolve(name), failed);
            }
        }
        staged.clear();
    }

    @Override
    public void close() {
        discard();
        try {
            lock.close();
        } catch (IOException expected) {
            // The lock ends with the process.
        }
    }

    private void acquire() {
        try {
            if (lock.tryLock() != null) {
                return;
            }
        } catch (OverlappingFileLockException expected) {
            // Another thread of this process holds it.
        } catch (IOException unsupported) {
            throw new UnavailableException("cannot lock " + path, unsupported);
        }
        throw new UnavailableException("another run is using " + path + "; wait for it, or choose another --out");
    }

    private void probe() {
        try {
            Files.delete(Files.write(draft("probe"), new byte[1]));
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write to " + path, unwritable);
        }
    }

    private void discard() {
        for (String name : staged) {
            try {
                Files.deleteIfExists(draft(name));
            } catch (IOException expected) {
                // The next run replaces it.
            }
        }
        staged.clear();
    }

    private Path draft(String name) {
        return path.resolve("." + name + ".part");
    }
}
