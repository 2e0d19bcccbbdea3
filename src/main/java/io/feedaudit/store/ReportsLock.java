package io.feedaudit.store;

import io.feedaudit.store.file.OwnerOnly;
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
public final class ReportsLock {
    /** The system's lock belongs to the whole process. */
    private static final Object THREADS = new Object();

    private ReportsLock() {}

    public static <T> T holding(Path out, Supplier<T> work) {
        Path state = out.resolve(Store.NAME);
        synchronized (THREADS) {
            try {
                OwnerOnly.createFolder(state);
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
