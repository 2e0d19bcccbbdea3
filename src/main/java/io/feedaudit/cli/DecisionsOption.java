package io.feedaudit.cli;

import io.feedaudit.decide.LastRun;
import io.feedaudit.store.decisions.DecisionsFile;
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
            description = "Your decisions (default: decisions.csv under --out).")
    @Nullable
    Path file;

    /** For a new run. A named file need not exist before the first decision, but its name may be a typo. */
    DecisionsFile under(Path out, Consumer<String> warnings) {
        if (file != null && Files.notExists(file)) {
            warnings.accept(file + " does not exist, so no decision counts");
        }
        return new DecisionsFile(file != null ? file : out.resolve(DecisionsFile.NAME));
    }

    LastRun lastRun(OutOption out, ProcessContext context) {
        return new LastRun(out.folder, file, context.warnings(false));
    }
}
