package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.opml.ExportedSettings;
import io.feedaudit.text.Markup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes subscriptions as OPML 2.0 with nested folders. */
public final class OpmlWriter {
    private final Map<String, OpmlWriter> folders = new LinkedHashMap<>();
    private final List<Subscription> feeds = new ArrayList<>();

    private OpmlWriter() {}

    public static byte[] of(List<Subscription> subscriptions) {
        return of(subscriptions, ListLimits.DEEPEST);
    }

    /** For a reader whose folders do not nest: "Tech/Java" is one. */
    public static byte[] flat(List<Subscription> subscriptions) {
        return of(subscriptions, 1);
    }

    /** Only the outlines, to go into another file. */
    static String outlines(List<Subscription> subscriptions, String indent) {
        StringBuilder out = new StringBuilder();
        filed(subscriptions, ListLimits.DEEPEST).write(out, indent);
        return out.toString();
    }

    private static OpmlWriter filed(List<Subscription> subscriptions, int depth) {
        OpmlWriter top = new OpmlWriter();
        for (Subscription subscription : subscriptions) {
            for (String path : subscription.places()) {
                OpmlWriter folder = top;
                // Typed as a tag or a cell, a name such as "/r/java" or "A / B" is one folder, not a path.
                for (String name : path.isEmpty() ? new String[0] : path.split("(?<=[^/\\s])/(?=[^/\\s])", depth)) {
                    folder = folder.folders.computeIfAbsent(FolderPath.shown(name), unused -> new OpmlWriter());
                }
                folder.feeds.add(subscription);
            }
        }
        return top;
    }

    private static byte[] of(List<Subscription> subscriptions, int depth) {
        StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml version=\"2.0\"");
        new TreeMap<>(ExportedSettings.NAMESPACES).forEach((prefix, name) -> {
            if (subscriptions.stream()
                    .flatMap(feed -> feed.reader().attributes().keySet().stream())
                    .anyMatch(attribute -> attribute.startsWith(prefix + ":"))) {
                out.append(attribute("xmlns:" + prefix, name));
            }
        });
        out.append(">\n  <head><title>Subscriptions</title></head>\n  <body>\n");
        filed(subscriptions, depth).write(out, "    ");
        return out.append("  </body>\n</opml>\n").toString().getBytes(UTF_8);
    }

    private void write(StringBuilder out, String indent) {
        for (Subscription feed : feeds) {
            out.append(indent)
                    .append("<outline")
                    .append(attribute("type", feed.reader().attributes().getOrDefault("type", "rss")))
                    .append(attribute("text", feed.title()))
                    .append(attribute("xmlUrl", feed.url()))
                    .append(feed.siteUrl().isEmpty() ? "" : attribute("htmlUrl", feed.siteUrl()));
            feed.reader()
                    .attributes()
                    .forEach((name, value) -> out.append(name.equals("type") ? "" : attribute(name, value)));
            out.append("/>\n");
        }
        folders.forEach((name, folder) -> {
            out.append(indent)
                    .append("<outline")
                    .append(attribute("text", name))
                    .append(">\n");
            folder.write(out, indent + "  ");
            out.append(indent).append("</outline>\n");
        });
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + Markup.escape(value) + "\"";
    }
}
