package io.feedaudit.cli;

import io.feedaudit.store.Store;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where reports and history live. */
final class OutOption {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder of the reports and history.db (default: reports).")
    Path folder = Path.of("reports");

    Store store() {
        return new Store(folder);
    }
}
