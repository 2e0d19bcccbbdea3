package io.feedaudit.store;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Files and folders that may hold secrets, and so are never open to others, not even for a moment. */
final class OwnerOnly {
    private OwnerOnly() {}

    static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, mode(folder, "rwx------"));
        }
    }

    /** Creates the file and its folder if need be, and returns once the bytes are on disk. */
    static void append(Path file, byte[] bytes) throws IOException {
        createFolder(file.toAbsolutePath().resolveSibling(""));
        Set<StandardOpenOption> options =
                Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.APPEND);
        try (FileChannel channel = FileChannel.open(file, options, mode(file, "rw-------"))) {
            Channels.newOutputStream(channel).write(bytes);
            channel.force(false);
        }
    }

    /** For a file that another program writes: makes it, or closes the one that is there. */
    static void restrict(Path file) throws IOException {
        append(file, new byte[0]);
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            if (view != null) {
                view.setPermissions(PosixFilePermissions.fromString("rw-------"));
            }
        } catch (FileSystemException expected) {
            // It is another user's who shares it, or the file system has no modes.
        }
    }

    static FileAttribute<?>[] mode(Path where, String mode) {
        return where.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
