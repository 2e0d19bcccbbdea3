package io.feedaudit.cli;

import io.feedaudit.store.SqliteLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Goes through a typical run on loopback. The launcher keeps the classes that this loads, and SQLite's library. */
public final class WarmUp {
    private WarmUp() {}

    /** Takes a scratch folder. */
    public static void main(String[] arguments) throws IOException {
        ProcessContext context = ProcessContext.ofProcess();
        Path list = Files.writeString(Path.of(arguments[0], "list.txt"), "exec:nothing\n");
        Main.run(List.of("demo", "--out", arguments[0]), context);
        Main.run(List.of(list.toString(), "--out", arguments[0]), context);
        SqliteLibrary.unpackInto(Path.of(arguments[0]));
        System.exit(Exit.FINISHED);
    }
}
