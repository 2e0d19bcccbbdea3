package io.feedaudit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.CleanedList;
import io.feedaudit.lists.EditedLists;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.ListRevision;
import io.feedaudit.lists.Listing;
import io.feedaudit.plan.Amendment;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Rowed;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A list is refused, or its cleaned form is well-formed and holds exactly the feeds that it should. Edited in place,
 * it loses no other feed, and undo gives its bytes back. Names and contents together lead to every format.
 */
public final class ListsFuzzer {
    private static final String NEW = "http://moved.test/한?a&b";

    private ListsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException, ParserConfigurationException, SAXException {
        for (String name : List.of("list", "urls", "list.csv", "list.md", "feeds.yml")) {
            Listing listing;
            try {
                listing = ListFiles.parse(name, input, warning -> {});
            } catch (BadInputException refused) {
                continue;
            }
            List<Amendment> amendments = amendments(listing);
            checkCleaned(listing, amendments);
            checkEdited(name, input, listing, amendments);
        }
    }

    private static List<Amendment> amendments(Listing listing) {
        Map<FeedKey, Amendment> amendments = new LinkedHashMap<>();
        for (Subscription feed : listing.subscriptions()) {
            Action action = List.of(Action.values()).get(feed.key().text().length() % 3);
            Address address = action == Action.REPLACE ? Facts.address(NEW + amendments.size()) : null;
            if (action != Action.KEEP) {
                amendments.putIfAbsent(feed.key(), Rowed.amendment(feed.key(), address));
            }
        }
        return List.copyOf(amendments.values());
    }

    private static void checkEdited(String name, byte[] input, Listing listing, List<Amendment> amendments) {
        assertThat(EditedLists.revise(name, input, List.of()).bytes()).isEqualTo(input);
        ListRevision edited = EditedLists.revise(name, input, amendments);
        Set<FeedKey> going = amendments.stream().map(Amendment::key).collect(Collectors.toSet());

        List<String> staying = listing.subscriptions().stream()
                .filter(feed -> !going.contains(feed.key()))
                .map(Subscription::url)
                .toList();
        if (!staying.isEmpty()) {
            assertThat(EditedLists.urls(name, input, edited.bytes())).containsAll(staying);
        }
        assertThat(EditedLists.undo(name, input, edited.changes(), edited.bytes())
                        .bytes())
                .isEqualTo(input);
    }

    private static void checkCleaned(Listing listing, List<Amendment> amendments)
            throws IOException, ParserConfigurationException, SAXException {
        Map<FeedKey, Amendment> byKey =
                amendments.stream().collect(Collectors.toMap(Amendment::key, amendment -> amendment));
        Set<String> expected = new HashSet<>();
        for (Subscription feed : listing.subscriptions()) {
            Amendment amendment = byKey.get(feed.key());
            if (amendment == null || amendment.newAddress() != null) {
                expected.add(amendment == null ? feed.url() : feed.spell(amendment.newAddress()));
            }
        }
        byte[] cleaned = CleanedList.of(listing, amendments, warning -> {});
        SAXParserFactory.newDefaultNSInstance()
                .newSAXParser()
                .parse(new ByteArrayInputStream(cleaned), new DefaultHandler() {
                    @Override
                    public InputSource resolveEntity(String publicId, String systemId) {
                        return new InputSource(new StringReader(""));
                    }
                });
        assertThat(visible(ListFiles.inOpml(cleaned).stream().map(Subscription::url)))
                .isEqualTo(visible(expected.stream()));
    }

    /** XML cannot hold every character that a line of text can. */
    private static Set<String> visible(Stream<String> urls) {
        return urls.map(url -> url.replaceAll("[^!-~]", ""))
                .filter(url -> !url.isEmpty())
                .collect(Collectors.toSet());
    }
}
