package io.feedaudit.subscriptions;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads lists of any kind, and refuses what is no list, naming the file and the cause. */
public final class ListFiles {
    private static final int MOST_BYTES = 100_000_000;
    private static final Pattern OPML = Pattern.compile("(?i)<(opml|outline)[\\s>]");
    private static final Pattern XML = Pattern.compile("<(?![a-zA-Z]++://)");

    private ListFiles() {}

    /** The name {@code -} stands for {@code standardInput}. */
    public static Listing read(List<String> names, InputStream standardInput, Consumer<String> warnings) {
        List<Listing> listings = new ArrayList<>();
        for (String name : names) {
            listings.add(parse(name.equals("-") ? "standard input" : name, load(name, standardInput), warnings));
        }
        return listings.size() == 1
                ? listings.get(0)
                : Listing.of(listings.stream()
                        .flatMap(listing -> listing.subscriptions().stream())
                        .toList());
    }

    public static Listing parse(String name, byte[] bytes, Consumer<String> warnings) {
        List<String> noted = new ArrayList<>();
        try {
            Listing listing = parse(name, new ListText(bytes), noted::add);
            if (listing.subscriptions().isEmpty()) {
                throw new BadInputException("it holds no feed addresses"
                        + (listing.original() == null ? "" : " (no outline has an xmlUrl)"));
            }
            noted.forEach(warning -> warnings.accept(name + ", " + warning));
            return listing;
        } catch (BadInputException refused) {
            throw new BadInputException(name + ": " + refused.getMessage());
        }
    }

    /** The feeds in these bytes; none if they are not OPML. */
    public static List<Subscription> inOpml(byte[] bytes) {
        return OpmlScanner.scan(new ListText(bytes).text()).subscriptions();
    }

    private static Listing parse(String name, ListText list, Consumer<String> warnings) {
        String text = list.text();
        String start = ListLines.trim(text.substring(0, Math.min(text.length(), 4096)));
        refuseOtherData(text, start);
        if (list.encoding().guessed()) {
            warnings.accept("line 1: the file is not UTF-8 and names no encoding; read it as "
                    + list.encoding().charset());
        }
        if (XML.matcher(start).lookingAt() || OPML.matcher(start).find()) {
            return opml(name, list, warnings);
        }
        return Listing.of(ListTable.of(text, name.matches("(?i).*\\.[ct]sv"))
                .map(table -> table.read(name, warnings))
                .orElseGet(() -> ListLines.read(name, text, warnings)));
    }

    private static void refuseOtherData(String text, String start) {
        if (ListLines.trim(text).isEmpty()) {
            throw new BadInputException("the file is empty");
        }
        if (text.startsWith("PK\u0003\u0004") || text.startsWith("\u001F")) {
            throw new BadInputException("it is an archive or a workbook; unpack it, or save it as CSV");
        }
        if (start.startsWith("%PDF")
                || start.startsWith("{\\rtf")
                || (start.indexOf(0) >= 0 && !OPML.matcher(start).find())) {
            throw new BadInputException("it is not plain text; give OPML, CSV or one address per line");
        }
        if (start.startsWith("{") || start.matches("(?s)\\[\\s*+[\"{\\]].*+")) {
            throw new BadInputException(
                    start.contains("jsonfeed.org")
                            ? "it is a feed, not a list of feeds"
                            : "it is JSON; export the list as OPML");
        }
    }

    private static Listing opml(String name, ListText list, Consumer<String> warnings) {
        OpmlScanner scanned = OpmlScanner.scan(list.text());
        if (scanned.rootIs("rss") || scanned.rootIs("feed") || scanned.rootIs("rdf")) {
            throw new BadInputException("it is a feed, not a list of feeds");
        }
        if (scanned.feeds().isEmpty()
                && (scanned.rootIs("html")
                        || list.text().stripLeading().regionMatches(true, 0, "<!doctype html", 0, 14))) {
            throw new BadInputException("it is a web page, not a list of feeds");
        }
        if (scanned.isTooDeep()) {
            throw new BadInputException("it is nested more than " + Nesting.DEEPEST + " levels deep");
        }
        scanned.repairs().warnings().forEach(warnings);
        return new Listing(scanned.subscriptions(name), list);
    }

    private static byte[] load(String name, InputStream standardInput) {
        try {
            boolean piped = name.equals("-");
            if (!piped && Files.isDirectory(Path.of(name))) {
                throw new BadInputException(name + ": it is a directory, not a list of feeds");
            }
            if (piped || Files.size(Path.of(name)) <= MOST_BYTES) {
                try (InputStream stream = piped ? standardInput : Files.newInputStream(Path.of(name))) {
                    byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
                    if (bytes.length <= MOST_BYTES) {
                        return bytes;
                    }
                }
            }
            throw new BadInputException(name + ": it is larger than 100 MB");
        } catch (IOException | InvalidPathException unreadable) {
            String hint = name.contains("://") ? " (to look at one address, use: feed-audit inspect URL)" : "";
            throw new BadInputException(Passwords.mask(name) + ": " + Causes.describe(unreadable) + hint);
        }
    }
}
