package io.feedaudit.lists;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.opml.OpmlList;
import io.feedaudit.lists.opml.OpmlScanner;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.lists.table.ZippedTables;
import io.feedaudit.result.Finishing;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reads lists of any kind, and refuses what is no list, naming the file and the cause. */
public final class ListFiles {
    private static final int MOST_WARNINGS = 1000;

    private ListFiles() {}

    /** The name {@code -} stands for {@code standardInput}. */
    public static Listing read(List<String> names, InputStream standardInput, Consumer<String> warnings) {
        return read(names, ListSources.files(standardInput), warnings);
    }

    public static Listing read(List<String> names, ListSources sources, Consumer<String> warnings) {
        List<Listing> listings = new ArrayList<>();
        for (String name : names) {
            listings.add(read(name, sources, true, warnings));
            int feeds = listings.stream()
                    .mapToInt(listing -> listing.subscriptions().size())
                    .sum();
            naming(shown(name) + (names.size() > 1 ? ", with the lists before it" : ""), () -> {
                ListLimits.checkFeeds(feeds);
                return feeds;
            });
        }
        return Listing.joined(listings);
    }

    /** The feeds of a list that may have none. */
    public static List<Subscription> feedsIn(String name, ListSources sources) {
        return read(name, sources, false, warning -> {}).subscriptions();
    }

    public static Listing parse(String name, byte[] bytes, Consumer<String> warnings) {
        return naming(name, () -> parse(name, name, bytes, ColumnChoice.NONE, true, warnings));
    }

    /** The feeds in these bytes; none if they are not OPML. */
    public static List<Subscription> inOpml(byte[] bytes) {
        return OpmlScanner.scan(ListDocument.decode(bytes).text()).subscriptions();
    }

    /** Whether this names a list on the web, and so no file. */
    public static boolean isAddress(String name) {
        return name.matches("(?is)https?://.*");
    }

    public static byte[] load(String name, InputStream standardInput) {
        return naming(shown(name), () -> bytes(name, standardInput));
    }

    static <T> T naming(String name, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException refused) {
            throw new BadInputException(name + ": " + refused.getMessage());
        }
    }

    private static Listing read(String name, ListSources sources, boolean needsFeeds, Consumer<String> warnings) {
        String shown = shown(name);
        ColumnChoice column = ColumnChoice.named(sources.column());
        Function<Address, ListSources.Download> download = sources.download();
        return naming(shown, () -> {
            if (!isAddress(name) || download == null) {
                return parse(shown, shown, bytes(name, sources.standardInput()), column, needsFeeds, warnings);
            }
            ListSources.Download list = download.apply(
                    Address.parse(name).orElseThrow(() -> new BadInputException("it is not a valid address")));
            byte[] bytes = list.bytes().array();
            if (ListFormats.isFeed(ListDocument.decode(Arrays.copyOf(bytes, Math.min(bytes.length, 16_384)))
                    .text())) {
                return Listing.of(List.of(Subscription.of(name)));
            }
            ListLimits.checkBytes(bytes.length);
            return parse(shown, list.end().path(), resolved(bytes, list.end()), column, needsFeeds, warnings)
                    .within(list.reach());
        });
    }

    /** {@code file} is the name that hints at the format. */
    private static Listing parse(
            String name,
            String file,
            byte[] bytes,
            ColumnChoice column,
            boolean needsFeeds,
            Consumer<String> warnings) {
        List<String> noted = new ArrayList<>();
        Consumer<String> noting = warning -> {
            if (noted.size() <= MOST_WARNINGS) {
                noted.add(noted.size() < MOST_WARNINGS ? warning : "there are more warnings than these");
            }
        };
        ListDocument list = ZippedTables.isZip(bytes) ? null : ListDocument.read(file, bytes, column, noting);
        List<ListEntry> entries = list == null ? ZippedTables.read(bytes, column, noting) : list.entries();
        if (entries.isEmpty() && needsFeeds) {
            String lack = list == null ? "" : list.format().lack();
            String why = !lack.isEmpty()
                    ? lack
                    : noted.stream()
                            .filter(warning -> warning.contains("skipped"))
                            .findFirst()
                            .orElse("");
            throw new BadInputException(
                    list != null && Line.trim(list.contents().text()).isEmpty()
                            ? "the file is empty"
                            : "it holds no feed addresses" + (why.isEmpty() ? "" : " (" + why + ")"));
        }
        noted.forEach(warning -> warnings.accept(name + ", " + warning));
        boolean guessed = list != null && list.contents().guessed();
        boolean isOpml = list != null && list.isOpml();
        return Listing.of(
                ListDocument.mentions(
                        entries,
                        list == null ? "" : list.contents().text(),
                        entry -> marked(entry.subscription(), guessed).withSource(name + ":" + entry.line())),
                list != null && isOpml ? list.contents() : null,
                list == null ? Finishing.Way.BY_HAND : isOpml ? Finishing.Way.EITHER : Finishing.Way.APPLY);
    }

    private static Subscription marked(Subscription feed, boolean guessed) {
        return feed.url().chars().anyMatch(c -> c == DecodedText.UNDECODABLE || (guessed && c > '~'))
                ? feed.withSpellingGuessed()
                : feed;
    }

    /** The text itself gets whole addresses, so that the cleaned list works anywhere. */
    private static byte[] resolved(byte[] bytes, Address base) {
        DecodedText contents = ListDocument.decode(bytes);
        List<Edit> edits = new ArrayList<>();
        if (ListFormats.holdsOutlines(contents.text())) {
            for (ListEntry entry : OpmlList.FORMAT.read(contents.text(), warning -> {})) {
                String url = entry.subscription().url();
                // "blog.example/feed" is meant as a host.
                if (!url.matches("(?s)[A-Za-z][\\w+.-]*+:.*|[\\w-]++\\.[\\w.-]++/.*|\\|.*")) {
                    base.withLogin("")
                            .resolve(url)
                            .ifPresent(whole -> edits.addAll(entry.readdress().apply(whole.withPassword())));
                }
            }
        }
        return contents.with(edits).bytes();
    }

    private static byte[] bytes(String name, InputStream standardInput) {
        if (isAddress(name)) {
            throw new BadInputException(
                    "a list at an address is only read; edit it where it is kept, by to_remove.csv and"
                            + " to_import.opml, or save it as a file and give that");
        }
        try {
            boolean piped = name.equals("-");
            if (!piped && Files.isDirectory(Path.of(name))) {
                throw new BadInputException("it is a directory, not a list of feeds");
            }
            ListLimits.checkBytes(piped ? 0 : Files.size(Path.of(name)));
            try (InputStream stream = piped ? standardInput : Files.newInputStream(Path.of(name))) {
                byte[] bytes = stream.readNBytes(ListLimits.MOST_BYTES + 1);
                ListLimits.checkBytes(bytes.length);
                return bytes;
            }
        } catch (IOException | InvalidPathException unreadable) {
            throw new BadInputException(Causes.describe(unreadable));
        }
    }

    /** Of an address only the host and the file's name are shown, since a token may stand anywhere else. */
    private static String shown(String name) {
        if (!name.contains("://")) {
            return name.equals("-") ? "standard input" : name;
        }
        return Address.parse(name)
                .map(address -> TokenMask.mask(address.withTarget(address.path().replaceFirst("^/.*/(?=.)", "/.../"))
                        .withoutLogin()
                        .replaceFirst("#.*", "")))
                .orElse("the list's address");
    }
}
