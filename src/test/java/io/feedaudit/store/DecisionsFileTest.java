package io.feedaudit.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionsFileTest {
    private static final FeedKey A = new FeedKey("http://a.test/feed");
    private static final FeedKey B = new FeedKey("http://b.test/feed?x=1,2;3");
    private static final Address NEW = Address.parse("https://new.test/feed").orElseThrow();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "url,decision,new_url,note\nhttp://a.test/feed,keep,,café",
                "\uFEFFURL;Decision;New URL;Note\r\nhttp://a.test/feed; KEEP\u00A0;;café\r\n;;;\r\n",
                "sep=;\nMy decisions, 2026\n\n\"Note\";\"Decision\";\"Feed URL\"\n\"café\";\"keep\";\"http://a.test/feed\"",
                "#\turl\tdecision\tnote\n#1\thttp://a.test/feed\tkeep\tcafé\n",
                "url,decision,note\r# http://b.test/feed,drop\rhttp://a.test/feed,keep,café\rhttp://c.test/,,not yet",
                "url,decision,note\nhttp://a.test/feed,keep,café\nurl,decision,note\nhttp://a.test/feed,Keep,again",
                "url, decision, note\nhttp://a.test/feed, keep, \"café\"",
                "http://a.test/feed,keep,,café"
            })
    void readsWhatPeopleAndSpreadsheetsSave(String text) throws IOException {
        assertThat(file(text.getBytes(UTF_8)).read().byFeed().values())
                .containsExactly(new Decision(A, Action.KEEP, null, "café"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    http://b.test/,kepp              | 'kepp' is not a decision
    ,drop                            | no url
    http://b.test/,replace           | needs an address in new_url
    http://b.test/,replace,later     | needs an address in new_url
    http://b.test/,,http://new.test/ | no decision
    http://a.test/feed,drop          | line 2 decides otherwise
    http://b.test/;keep              | not separated
    http://b.test/,keep,,"open       | never closed
    """)
    void aRowThatCannotBeUnderstoodIsNamedAndNothingIsWritten(String row, String cause) throws IOException {
        String text = "url,decision,new_url,note\nhttp://a.test/feed,keep,,\"two\nlines\"\n" + row + "\n";
        DecisionsFile file = file(text.getBytes(UTF_8));
        assertThatThrownBy(() -> file.edit(List.of(), List.of(A)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("mine.csv, line 4", cause);
        assertThat(file.path()).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PK\u0003\u0004workbook",
                "<opml><body/></opml>",
                "link,verdict\nhttp://a.test/feed,fine",
                "http://a.test/feed\n"
            })
    void anotherKindOfFileIsNotTakenForOneWithoutDecisions(String text) throws IOException {
        assertThatThrownBy(file(text.getBytes(UTF_8))::read).isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-8", "x-UTF-16LE-BOM"})
    void anEditKeepsTheRestOfTheFileAsItWasSaved(String encoding) throws IOException {
        Charset charset = Charset.forName(encoding);
        String others = "\"http://c.test/\"; DROP ;\"a\r\nb\";Bob\r\n\r\n";
        DecisionsFile file = file(
                ("Title\r\nURL;Decision;Note;Who\r\n" + A + ";keep;café;Ann\r\n" + others + "http://d.test/;drop;;\r\n")
                        .getBytes(charset));
        file.edit(List.of(new Decision(B, Action.REPLACE, NEW, "")), List.of(A, new FeedKey("http://d.test/")));
        assertThat(Files.readAllBytes(file.path()))
                .isEqualTo(("Title\r\nURL;Decision;Note;Who;new_url\r\n" + A + ";;café;Ann;\r\n" + others + "\"" + B
                                + "\";replace;;;" + NEW + "\r\n")
                        .getBytes(charset));
    }

    @Test
    void anAddressThatTheEncodingCannotHoldIsRefusedAndNothingIsWritten() throws IOException {
        byte[] before = ("url,decision,note\n" + A + ",keep,café\n").getBytes(Charset.forName("windows-1252"));
        DecisionsFile file = file(before);
        Decision korean = new Decision(new FeedKey("http://a.test/일지"), Action.DROP, null, "");

        assertThatThrownBy(() -> file.edit(List.of(korean), List.of())).hasMessageContainingAll("mine.csv", "UTF-8");
        assertThat(file.path()).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource({"windows-31j, お気に入りの表示①", "windows-31j, 髙", "x-windows-949, 똠방각하", "GBK, 技术博客", "KOI8-R, я"})
    void notesKeepTheirBytesHoweverTheyAreGuessed(Charset charset, String note) throws IOException {
        String form = "url,decision,note\n" + A + ",%s," + note + "\nhttp://c.test/,keep," + note;
        DecisionsFile file = file(form.formatted("keep").getBytes(charset));

        file.edit(
                List.of(
                        new Decision(A, Action.DROP, null, ""),
                        new Decision(new FeedKey("http://d.test/"), Action.KEEP, null, "")),
                List.of());

        assertThat(file.path())
                .hasBinaryContent((form.formatted("drop") + "\nhttp://d.test/,keep,\n").getBytes(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"drop-duplicate", "Drop duplicate", "drop_duplicate"})
    void aDuplicatesDropHasAWordOfItsOwn(String word) throws IOException {
        DecisionsFile file = file((A + "," + word + "\n").getBytes(UTF_8));
        Decisions before = file.read();
        List<Decision> made = List.of(Decision.droppingDuplicate(new FeedKey("http://c.test/")));

        file.edit(made, List.of());

        assertThat(file.path()).hasContent(A + "," + word + "\nhttp://c.test/,drop-duplicate,,\n");
        assertThat(file.read().byFeed().values()).containsExactly(Decision.droppingDuplicate(A), made.get(0));
        assertThat(before.edited(made, List.of())).isEqualTo(file.read());
    }

    @Test
    void aFileOfTooManyRowsIsRefused() throws IOException {
        assertThatThrownBy(file((A + ",keep\n").repeat(125_001).getBytes(UTF_8))::read)
                .hasMessageEndingWith("mine.csv: it is too large: it has more than 125,000 lines");
    }

    @Test
    void noCellIsAFormulaAndALinkStaysALink() throws IOException {
        Path real = file(new byte[0]).path();
        DecisionsFile linked = new DecisionsFile(Files.createSymbolicLink(folder.resolve("link.csv"), real));
        linked.edit(List.of(new Decision(new FeedKey("=1+1"), Action.DROP, null, "")), List.of());
        assertThat(real).hasContent("url,decision,new_url,note\n'=1+1,drop,,\n");
        assertThat(linked.read().byFeed()).containsOnlyKeys(new FeedKey("=1+1"));
    }

    private DecisionsFile file(byte[] bytes) throws IOException {
        return new DecisionsFile(Files.write(folder.resolve("mine.csv"), bytes));
    }
}
