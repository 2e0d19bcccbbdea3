package io.feedaudit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.subscriptions.CleanedList;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.testing.Facts;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A list is refused, or its cleaned form is well-formed and holds exactly the feeds that it should. */
public final class ListsFuzzer {
    private static final String NEW = "http://moved.test/한?a&b";

    private ListsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException, ParserConfigurationException, SAXException {
        Listing listing;
        try {
            listing = ListFiles.parse("list", input, warning -> {});
        } catch (BadInputException refused) {
            return;
        }
        List<Finding> findings = new ArrayList<>();
        Set<String> expected = new HashSet<>();
        for (Subscription feed : listing.subscriptions()) {
            Action action = List.of(Action.values()).get(feed.url().length() % 3);
            Address address = action == Action.REPLACE ? Facts.address(NEW + findings.size()) : null;
            findings.add(new Finding(feed.key(), "", action, "", address, "", false));
            if (action != Action.DROP) {
                expected.add(address == null ? feed.url() : address.withPassword());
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
