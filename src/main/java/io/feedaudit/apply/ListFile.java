package io.feedaudit.apply;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.store.Draft;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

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

    /** Only if the file still is as {@code expected}. */
    void replace(byte[] expected, byte[] bytes) {
        try {
            if (!Draft.replaceUsersFile(path, expected, bytes)) {
                throw new UnavailableException(name + " has changed since the plan was made, and was left alone");
            }
        } catch (IOException failed) {
            throw new UnavailableException("cannot write " + name, failed);
        }
    }
}
