package io.feedaudit.cli;

import io.feedaudit.decide.LastRun;
import io.feedaudit.store.DecisionsFile;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the user's decisions live. */
final class DecisionsOption {
    @Option(
            names = "--decisions",
            paramLabel = "FILE",
            description = "Your decisions (default: the file named last, or decisions.csv under --out).")
    @Nullable
    Path file;

    /** For a new run. A named file need not exist before the first decision, but its name may be a typo. */
    DecisionsFile under(Store store, Consumer<String> warnings) {
        if (file != null && Files.notExists(file)) {
            warnings.accept(file + " does not exist, so no decision counts");
        }
        return store.decisions(file);
    }

    /** A typo must not cost the feeds that the user has decided to keep. */
    DecisionsFile forApply(Store store) {
        if (file != null && Files.notExists(file) && !store.remembers(file)) {
            throw new BadInputException("--decisions " + file + ": no such file");
        }
        return store.decisions(file);
    }

    LastRun lastRun(OutOption out, ProcessContext context) {
        return new LastRun(out.store(), file, context.clock(), context.warnings(false));
    }
}
