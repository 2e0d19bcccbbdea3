package io.feedaudit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.subscriptions.CleanedList;
import io.feedaudit.subscriptions.EditedLists;
import io.feedaudit.subscriptions.ListEditor;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.subscriptions.ListRevision;
import io.feedaudit.subscriptions.ListUndo;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.testing.Facts;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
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
        for (String name : List.of("list", "urls", "list.csv", "list.md")) {
            Listing listing;
            try {
                listing = ListFiles.parse(name, input, warning -> {});
            } catch (BadInputException refused) {
                continue;
            }
            List<Finding> findings = findings(listing);
            checkCleaned(listing, findings);
            checkEdited(name, input, listing, findings);
        }
    }

    private static List<Finding> findings(Listing listing) {
        Map<FeedKey, Finding> findings = new LinkedHashMap<>();
        for (Subscription feed : listing.subscriptions()) {
            Action action = List.of(Action.values()).get(feed.key().text().length() % 3);
            Address address = action == Action.REPLACE ? Facts.address(NEW + findings.size()) : null;
            findings.putIfAbsent(feed.key(), new Finding(feed.key(), "", action, "", address, "", "", false));
        }
        return List.copyOf(findings.values());
    }

    private static void checkEdited(String name, byte[] input, Listing listing, List<Finding> findings) {
        assertThat(ListEditor.revise(name, input, List.of()).bytes()).isEqualTo(input);
        ListRevision edited = ListEditor.revise(name, input, findings);
        Set<FeedKey> going = findings.stream()
                .filter(finding -> finding.action() != Action.KEEP)
                .map(Finding::key)
                .collect(Collectors.toSet());
        List<String> staying = listing.subscriptions().stream()
                .filter(feed -> !going.contains(feed.key()))
                .map(Subscription::url)
                .toList();
        if (!staying.isEmpty()) {
            assertThat(EditedLists.urls(name, input, edited.bytes())).containsAll(staying);
        }
        assertThat(ListUndo.revise(name, input, edited.changes(), edited.bytes())
                        .bytes())
                .isEqualTo(input);
    }

    private static void checkCleaned(Listing listing, List<Finding> findings)
            throws IOException, ParserConfigurationException, SAXException {
        Map<FeedKey, Finding> byKey = findings.stream().collect(Collectors.toMap(Finding::key, finding -> finding));
        Set<String> expected = new HashSet<>();
        for (Subscription feed : listing.subscriptions()) {
            Finding finding = byKey.get(feed.key());
            if (finding.action() != Action.DROP) {
                expected.add(finding.newAddressFor(feed).map(feed::spell).orElse(feed.url()));
            }
        }
        byte[] cleaned = CleanedList.of(listing, findings, warning -> {}).bytes();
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
