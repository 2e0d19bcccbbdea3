package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.testing.Rowed;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class MisdeclaredOpmlTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final String DEAD = "<outline text='Señor' xmlUrl='http://dead.test/feed'/>\n";
    private static final String LIST = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opml><body>\n"
            + "<outline text='Café Müller' xmlUrl='http://a.test/café'/>\n" + DEAD
            + "<outline text='Größe?' xmlUrl='http://b.test/feed'/>\n</body></opml>";
    private static final List<Amendment> DROP = List.of(Rowed.amendment(new FeedKey("http://dead.test/feed"), null));

    @Test
    void windows1252ThatCallsItselfUtf8KeepsItsLetters() {
        Listing listing = ListFiles.parse("t.opml", LIST.getBytes(WINDOWS), warning -> {});

        assertThat(listing.subscriptions()).map(Subscription::title).containsExactly("Café Müller", "Señor", "Größe?");
        assertThat(listing.subscriptions()).map(Subscription::spellingGuessed).containsExactly(true, false, false);
        assertThat(CleanedList.of(listing, DROP, warning -> {}))
                .isEqualTo(
                        LIST.replace(DEAD, "").replace("UTF-8", "windows-1252").getBytes(WINDOWS));
    }

    @Test
    void anEditAndItsUndoKeepAllOtherBytes() {
        ListRevision edited = EditedLists.revise("t.opml", LIST.getBytes(WINDOWS), DROP);
        byte[] editedSince = (LIST.replace(DEAD, "") + "\n<!-- mine -->").getBytes(WINDOWS);

        assertThat(edited.bytes()).isEqualTo(LIST.replace(DEAD, "").getBytes(WINDOWS));
        assertThat(EditedLists.undo("t.opml", LIST.getBytes(WINDOWS), edited.changes(), editedSince)
                        .bytes())
                .isEqualTo((LIST + "\n<!-- mine -->").getBytes(WINDOWS));
    }

    @Test
    void oneTornLetterDoesNotMakeUtf8AnotherEncoding() {
        byte[] torn = LIST.getBytes(UTF_8);
        torn[LIST.substring(0, LIST.indexOf("?' ")).getBytes(UTF_8).length] = (byte) 0xC3;

        assertThat(ListFiles.parse("t.opml", torn, warning -> {}).subscriptions())
                .map(Subscription::title)
                .containsExactly("Café Müller", "Señor", "Größe\uFFFD");
    }
}
