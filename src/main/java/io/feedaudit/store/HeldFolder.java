package io.feedaudit.store;

import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** The folder {@code --out}, held by one run at a time. The lock is the system's, so it ends with the process. */
public final class HeldFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    private HeldFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /** Fails at once if the folder cannot be written. */
    public static HeldFolder open(Path path) {
        HeldFolder folder;
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            folder = new HeldFolder(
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

    @Override
    public void close() {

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
            Files.delete(Files.write(path.resolve(".probe.part"), new byte[1]));
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write to " + path, unwritable);
        }
    }
}
