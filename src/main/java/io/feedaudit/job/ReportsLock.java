package io.feedaudit.job;

import io.feedaudit.result.StagedFiles;
import io.feedaudit.result.StateFolder;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/**
 * The right to change the decisions and the reports that follow from them. It is held for a moment only, so others
 * wait for it, and a decision can be made while an audit holds the folder.
 */
final class ReportsLock {
    /** The system's lock belongs to the whole process. */
    private static final Object THREADS = new Object();

    private ReportsLock() {}

    static <T> T holding(Path out, Supplier<T> work) {
        Path state = out.resolve(StateFolder.NAME);
        synchronized (THREADS) {
            try {
                StagedFiles.createForOwner(state);
                try (FileChannel file =
                        FileChannel.open(state.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    file.lock();
                    return work.get();
                }
            } catch (IOException unwritable) {
                throw new UnavailableException("cannot write to " + state, unwritable);
            }
        }
    }
}
