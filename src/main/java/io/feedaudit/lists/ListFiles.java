package io.feedaudit.lists;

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
import java.util.function.Supplier;

/** Reads lists of any kind, and refuses what is no list, naming the file and the cause. */
public final class ListFiles {
    private static final int MOST_BYTES = 100_000_000;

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
        ListText contents = new ListText(bytes);
        if (Line.trim(contents.text()).isEmpty()) {
            throw new BadInputException(name + ": the file is empty");
        }
        ListDocument list = document(name, contents, noted::add);
        boolean opml = list.format() == ListFormat.OPML;
        if (list.entries().isEmpty()) {
            throw new BadInputException(name + ": it holds no feed addresses"
                    + (opml
                            ? " (no outline has an xmlUrl)"
                            : list.format() == ListFormat.MARKDOWN && !noted.isEmpty()
                                    ? " (" + noted.get(0) + ")"
                                    : ""));
        }
        noted.forEach(warning -> warnings.accept(name + ", " + warning));
        return new Listing(
                list.entries().stream()
                        .map(entry -> entry.subscription().withSource(name + ":" + entry.line()))
                        .toList(),
                opml ? contents : null);
    }

    /** The feeds in these bytes; none if they are not OPML. */
    public static List<Subscription> inOpml(byte[] bytes) {
        return OpmlScanner.scan(new ListText(bytes).text()).subscriptions();
    }

    /** It may have no entries. */
    static ListDocument document(String name, ListText contents, Consumer<String> warnings) {
        return naming(name, () -> {
            refuseOtherData(contents.text(), ListFormat.beginning(contents.text()));
            if (contents.encoding().guessed()) {
                warnings.accept("line 1: the file is not UTF-8 and names no encoding; read it as "
                        + contents.encoding().charset());
            }
            ListFormat format = ListFormat.of(name, contents.text());
            return new ListDocument(format, contents, format.read(contents.text(), warnings));
        });
    }

    static ListDocument naming(String name, Supplier<ListDocument> reading) {
        try {
            return reading.get();
        } catch (BadInputException refused) {
            throw new BadInputException(name + ": " + refused.getMessage());
        }
    }

    private static void refuseOtherData(String text, String start) {
        if (text.startsWith("PK\u0003\u0004") || text.startsWith("\u001F")) {
            throw new BadInputException("it is an archive or a workbook; unpack it, or save it as CSV");
        }
        if (start.startsWith("%PDF")
                || start.startsWith("{\\rtf")
                || (start.indexOf(0) >= 0 && !ListFormat.holdsOutlines(start))) {
            throw new BadInputException("it is not plain text; give OPML, CSV or one address per line");
        }
        if (start.startsWith("{") || start.matches("(?s)\\[\\s*+[\"{\\]].*+")) {
            throw new BadInputException(
                    start.contains("jsonfeed.org")
                            ? "it is a feed, not a list of feeds"
                            : "it is JSON; export the list as OPML");
        }
    }

    public static byte[] load(String name, InputStream standardInput) {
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
