package io.feedaudit.apply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.lists.Pins;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sqlite.SQLiteConfig;

/** The flagged articles that Newsboat has of a list's feeds. It deletes them once their address has left {@code urls}. */
final class NewsboatCache implements Pins {
    private static final String URLS = "urls";
    private static final String CACHE = "cache.db";
    private static final Pattern CACHE_FILE =
            Pattern.compile("(?m)^[ \\t]*+cache-file[ \\t]++(?:\"([^\"]++)\"|(\\S++))");

    private final Map<String, Integer> flagged = new HashMap<>();

    /** Why a cache could not be read; empty if all could. */
    private String trouble = "";

    private NewsboatCache() {}

    /** {@code file} is the list as it was named, which may be a link, or the target of one in Newsboat's folder. */
    static Pins of(Path file, Map<String, String> environment) {
        NewsboatCache cache = new NewsboatCache();
        try {
            Set<Path> read = new HashSet<>();
            for (Path database : cachesOf(file, environment)) {
                if (Files.exists(database) && read.add(database.toRealPath())) {
                    cache.read(database);
                }
            }
        } catch (IOException | InvalidPathException unreadable) {
            cache.trouble = Causes.describe(unreadable);
        }
        return cache;
    }

    @Override
    public Optional<String> why(String url) {
        if (flagged.containsKey(url)) {
            return Optional.of("Newsboat would delete its " + Plain.count(flagged.get(url), "flagged article"));
        }
        return trouble.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "Newsboat may have flagged articles of it, and its cache cannot be read (" + trouble + ")");
    }

    private static List<Path> cachesOf(Path file, Map<String, String> environment) throws IOException {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path settings =
                folder(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("newsboat");
        Path data = folder(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                .resolve("newsboat");
        List<Path> caches = new ArrayList<>();
        for (Path urls : List.of(
                file.toAbsolutePath(),
                file.toRealPath(),
                home.resolve(".newsboat").resolve(URLS),
                settings.resolve(URLS))) {
            if (urls.endsWith(URLS) && Files.exists(urls) && Files.isSameFile(urls, file)) {
                caches.add(urls.resolveSibling(CACHE));
                if (urls.equals(settings.resolve(URLS))) {
                    caches.add(data.resolve(CACHE));
                }
                // The list may be another user's, and cron sets no XDG variables.
                if (urls.normalize().endsWith(".config/newsboat/urls")) {
                    caches.add(urls.resolveSibling("../../.local/share/newsboat")
                            .normalize()
                            .resolve(CACHE));
                }
                configured(urls.resolveSibling("config"), home).ifPresent(caches::add);
            }
        }
        return caches;
    }

    private static Path folder(Map<String, String> environment, String variable, Path usual) {
        String named = environment.getOrDefault(variable, "");
        return named.isEmpty() ? usual : Path.of(named);
    }

    private static Optional<Path> configured(Path config, Path home) throws IOException {
        return CACHE_FILE
                .matcher(Files.isRegularFile(config) ? new String(Files.readAllBytes(config), UTF_8) : "")
                .results()
                .map(setting -> requireNonNullElse(setting.group(1), setting.group(2)))
                .reduce((earlier, later) -> later)
                .map(name -> name.startsWith("~/") ? home.resolve(name.substring(2)) : config.resolveSibling(name));
    }

    private void read(Path database) {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Connection cache = config.createConnection(
                        "jdbc:sqlite:" + database.toUri().toASCIIString());
                Statement query = cache.createStatement();
                ResultSet rows = query.executeQuery(
                        "SELECT feedurl, count(*) FROM rss_item WHERE flags <> '' AND deleted IS NOT 1 GROUP BY feedurl")) {
            while (rows.next()) {
                flagged.merge(
                        String.valueOf(rows.getString(1)).replaceFirst("^filter:[^:]*+:", ""),
                        rows.getInt(2),
                        Integer::sum);
            }
        } catch (SQLException | LinkageError refused) {
            // Without that table it is some other program's cache.
            if (!Causes.describe(refused).contains("no such table")) {
                trouble = database + ": " + Causes.describe(refused);
            }
        }
    }
}
