package io.feedaudit.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;
import org.sqlite.util.OSInfo;

/** SQLite's native library, which the jar has only for the usual platforms. */
public final class SqliteLibrary {
    private SqliteLibrary() {}

    /**
     * Saves this platform's, which the driver otherwise unpacks at every start. It keeps its name, because the driver
     * looks in the jar under the same one if the file has gone.
     */
    public static void unpackInto(Path folder) throws IOException {
        try (InputStream library = LibraryLoaderUtil.class.getResourceAsStream(resource())) {
            if (library != null) {
                Files.copy(library, folder.resolve(LibraryLoaderUtil.getNativeLibName()));
            }
        }
    }

    static String whyItDoesNotLoad() {
        if (LibraryLoaderUtil.class.getResource(resource()) != null) {
            return "cannot run SQLite from " + System.getProperty("java.io.tmpdir")
                    + "; give Java another folder with -Djava.io.tmpdir, or use --no-history";
        }
        return "the jar has no SQLite library for " + OSInfo.getNativeLibFolderPathForCurrentOS() + "; take "
                + LibraryLoaderUtil.getNativeLibName() + " from sqlite-jdbc " + SQLiteJDBCLoader.getVersion()
                + " and set JAVA_OPTS=-Dorg.sqlite.lib.path=ITS_FOLDER, or use --no-history";
    }

    private static String resource() {
        return LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
    }
}
