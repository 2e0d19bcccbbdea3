package io.feedaudit.fetch.system;

import com.sun.management.UnixOperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.channels.DatagramChannel;

/** Keeps a run within the number of files that the system lets this process open. */
public final class FileHandles {
    public static final String USED_UP =
            "this machine has too many open files (raise ulimit -n, or use fewer --workers)";

    /** For the JVM, the history and the reports. */
    private static final int RESERVED = 64;

    /** One connection at work, one waiting in the pool, and a name lookup. */
    private static final int PER_WORKER = 3;

    /** This many fit every limit in use, and asking for the limit is slow. */
    private static final int FEW_WORKERS = 16;

    private FileHandles() {}

    public static int workers(int wanted) {
        return wanted > FEW_WORKERS
                        && ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean system
                ? workers(wanted, system.getMaxFileDescriptorCount())
                : wanted;
    }

    static int workers(int wanted, long limit) {
        return limit < 0 ? wanted : (int) Math.max(1, Math.min(wanted, (limit - RESERVED) / PER_WORKER));
    }

    /** A lookup that fails for want of a socket is reported like any other. */
    public static boolean areUsedUp() {
        try (DatagramChannel probe = DatagramChannel.open()) {
            return false;
        } catch (IOException none) {
            return true;
        }
    }
}
