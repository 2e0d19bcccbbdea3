package io.feedaudit.apply;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Arrays;

/** The user's own list on disk. {@code path} is where its links lead, so that they stay links. */
record ListFile(String name, Path path) {
    static ListFile named(String name) {
        try {
            if (name.equals("-") || (Files.exists(Path.of(name)) && !Files.isRegularFile(Path.of(name)))) {
                throw new BadInputException("--list " + name + ": only a file can be edited in place");
            }
            return new ListFile(name, Path.of(name).toRealPath());
        } catch (IOException | InvalidPathException unreadable) {
            throw new BadInputException(Passwords.mask(name) + ": " + Causes.describe(unreadable));
        }
    }

    byte[] read() {
        return ListFiles.load(name, InputStream.nullInputStream());
    }

    /** All at once or not at all, and only if the file still is as {@code expected}. */
    void replace(byte[] expected, byte[] bytes) {
        Path draft = path.resolveSibling("." + path.getFileName() + ".feed-audit");
        try {
            try {
                if (!Files.isWritable(path)) {
                    throw new UnavailableException("cannot write " + name + ": it is read-only");
                }
                PrivateFiles.write(draft, bytes);
                copyOwnership(draft);
                if (!Arrays.equals(Files.readAllBytes(path), expected)) {
                    throw new UnavailableException(name + " has changed since the plan was made, and was left alone");
                }
                Files.move(draft, path, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failed) {
            throw new UnavailableException("cannot write " + name, failed);
        }
    }

    /** A list that changed hands could lock its reader out, so failing to keep the owner fails the edit. */
    private void copyOwnership(Path draft) throws IOException {
        PosixFileAttributeView copy = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (copy != null) {
            PosixFileAttributes original = Files.readAttributes(path, PosixFileAttributes.class);
            if (!copy.getOwner().equals(original.owner())) {
                copy.setOwner(original.owner());
            }
            if (!copy.readAttributes().group().equals(original.group())) {
                copy.setGroup(original.group());
            }
            copy.setPermissions(original.permissions());
        }
    }
}
