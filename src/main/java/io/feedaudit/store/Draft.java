package io.feedaudit.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;
import java.util.Set;

/** A file's next contents, whole on disk beside it until they take its place in one step. */
public final class Draft implements AutoCloseable {
    private final Path target;
    private final Path path;

    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private Draft(Path target, String suffix) {
        this.target = target;
        this.path = target.resolveSibling("." + target.getFileName() + suffix);
    }

    /** For a file of the tool's own, which the caller has locked. */
    static Draft of(Path target, boolean ownerOnly, Contents contents) throws IOException {
        return new Draft(target, ".part").filled(ownerOnly, contents);
    }

    /**
     * Rewrites a file of the user's, which keeps its owner, its mode and its links. A new one is its owner's only.
     *
     * @param expected what it is to hold until then; empty if it need not exist
     * @return false if it held something else, and was left alone
     */
    public static boolean replaceUsersFile(Path file, byte[] expected, byte[] bytes) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        if (exists && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        Files.createDirectories(requireNonNull(target.getParent()));
        try (Draft draft = new Draft(target, "." + ProcessHandle.current().pid() + ".part")
                .filled(true, out -> out.write(bytes))) {
            boolean inPlace = exists && !draft.canStandIn();
            if (!Arrays.equals(Files.exists(target) ? Files.readAllBytes(target) : new byte[0], expected)) {
                return false;
            }
            if (inPlace) {
                // A crash in between leaves the draft.
                Files.write(target, bytes, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            } else {
                draft.publish();
            }
            return true;
        }
    }

    void publish() throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException expected) {
            // The next draft replaces it.
        }
    }

    private Draft filled(boolean ownerOnly, Contents contents) throws IOException {
        Files.deleteIfExists(path);
        try (FileChannel file = FileChannel.open(
                path,
                Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                ownerOnly ? OwnerOnly.mode(path, "rw-------") : new FileAttribute<?>[0])) {
            contents.writeTo(Channels.newOutputStream(file));
            file.force(false);
            return this;
        } catch (IOException | RuntimeException failed) {
            close();
            throw failed;
        }
    }

    /** Takes the target's owner and mode. False if that is not allowed, or if the target has other names. */
    private boolean canStandIn() throws IOException {
        PosixFileAttributeView own = Files.getFileAttributeView(path, PosixFileAttributeView.class);
        if (own == null) {
            return true;
        }
        PosixFileAttributes original = Files.readAttributes(target, PosixFileAttributes.class);
        try {
            own.setOwner(original.owner());
            own.setGroup(original.group());
            own.setPermissions(original.permissions());
        } catch (FileSystemException notOurs) {
            return false;
        }
        return Files.getAttribute(target, "unix:nlink").equals(1);
    }
}
