package io.feedaudit.apply;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Files that hold passwords, and so are never readable by others, not even for a moment. */
final class PrivateFiles {
    private PrivateFiles() {}

    /** Creates the file and its folder if need be, and returns once the bytes are on disk. */
    static void append(Path file, byte[] bytes) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectory(folder, mode(file, "rwx------"));
        }
        try (FileChannel channel = FileChannel.open(file, Set.of(CREATE, WRITE, APPEND), mode(file, "rw-------"))) {
            Channels.newOutputStream(channel).write(bytes);
            channel.force(false);
        }
    }

    static void write(Path file, byte[] bytes) throws IOException {
        Files.deleteIfExists(file);
        append(file, bytes);
    }

    private static FileAttribute<?>[] mode(Path file, String permissions) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }
}
