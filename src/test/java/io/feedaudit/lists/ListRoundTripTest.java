package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Rowed;
import io.feedaudit.verdict.Action;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Lists of every format, with any line end and encoding, against what the same entries would give if written anew. */
class ListRoundTripTest {
    /** In an entry, {@code {url}} is its address and {@code {n}} its number. */
    enum Form {
        OPML(
                "my.opml",
                "<opml>\n<head><title>Cafés</title></head>\n<body>\n",
                "</body>\n</opml>\n",
                "<outline text=\"Zoë {n}\" xmlUrl=\"{url}\"/>\n",
                "\t<outline\n xmlurl='{url}' x='1'></outline>\n"),
        NEWSBOAT(
                "urls",
                "# café\n",
                "exec:~/bin/weather\n",
                "{url}\n",
                "{url} editors/atom \"~Zoë {n}\" ! # why\n",
                "  \"filter:a b:{url}\" news\n"),
        TEXT(
                "list.txt",
                "Cafés that I read\n\n",
                "",
                "{url}\n",
                "- Zoë {n}: {url}, weekly\n",
                "`{url}`\n",
                "**{url}**  \n"),
        CSV(
                "feeds.csv",
                "Name;Feed URL;Café\n",
                ";;\n",
                "Zoë;{url};x\n",
                "\"A; \"\"B\"\"\n{n}\";\"{url}\"\n",
                "; {url} ;\n"),
        MARKDOWN_LIST(
                "README.md",
                "# Cafés\n\n",
                "\nThe end.\n",
                "- [Zoë](http://site{n}.test/) ([RSS]({url}))\n",
                "- Bob: <{url}>\n  Text {n}.\n",
                "- [feed]({url} \"x\")\n"),
        MARKDOWN_TABLE(
                "README.md",
                "| Café | Feed |\n| --- | --- |\n",
                "",
                "| [Zoë](http://site{n}.test/) | {url} |\n",
                "| Bob | [here]({url}) |\n"),
        MARKDOWN_CODE(
                "README.md",
                "# Cafés\n\n",
                "",
                "- [Zoë](http://site{n}.test/)\n```\n{url}\n```\n",
                "- Bob {n}\n  ```text\n  {url}\n  ```\n",
                "- [Cy](http://site{n}.test/)\n  `{url}`\n",
                "- Di\n  - Web: http://site{n}.test/\n  - Feed: {url}\n"),
        PLANET(
                "config.ini",
                "[Planet]\nname = Café\n",
                "",
                "[{url}]\nname = Zoë\nface = {n}.png\n",
                "[s{n}]\ntitle = Bob\nfeed = {url}\n"),
        SITES_AND_FEEDS("blogs.csv", "Café,URL,Lien RSS\n", "", "Zoë,http://site{n}.test/,{url}\n", "Bob,,\"{url}\"\n"),
        JSON(
                "feeds.json",
                "{\"café\": 1, \"feeds\": [\n",
                "  {\"title\": \"none\"}\n]}\n",
                "  {\"title\": \"Zoë {n}\", \"feed\": \"{url}\"},\n",
                "  {\n    \"site\": \"http://site{n}.test/\",\n    \"xmlUrl\": \"{url}\"\n  },\n",
                "  \"{url}\",\n"),
        YAML(
                "db.yml",
                "# café\nblogs:\n",
                "other: 1\n",
                "  - name: Zoë {n}\n    blog: http://site{n}.test/\n    rss: {url}\n",
                "  - rss: '{url}'  # why\n    tags: [a, b]\n",
                "  - {name: Bob, feed: \"{url}\"}\n"),
        ELFEED(
                "elfeed.org",
                "* Cafés :elfeed:\n",
                "* Other\n** http://other.test/\n",
                "** [[{url}][Zoë {n}]]\n",
                "** {url}   :a:b:\nA note {n}.\n",
                "** [[{url}]]\n"),
        RSS2EMAIL(
                "rss2email.cfg",
                "[DEFAULT]\nfrom = café@a.test\n",
                "",
                "[feed.n{n}]\nurl = {url}\n",
                "[feed.m{n}]\nto = zoë@a.test\nurl = {url}\nactive = True\n"),
        SFEEDRC(
                "sfeedrc",
                "# café\nfeeds() {\n\t:\n",
                "}\n",
                "\tfeed 'Zoë {n}' '{url}'\n",
                "\tfeed \"Bob {n}\" \"{url}\" \"http://site{n}.test/\" # why\n"),
        YOUTUBE_TAKEOUT(
                "subscriptions.csv",
                "ID des chaînes,URL,Titres\n",
                "\n",
                "{id},http://www.youtube.com/channel/{id},\"Zoë, {n}\"\n");

        final String file;
        final String head;
        final String tail;
        /** Enums hold no arrays, so these are joined by NUL. */
        private final String entries;

        Form(String file, String head, String tail, String... entries) {
            this.file = file;
            this.head = head;
            this.tail = tail;
            this.entries = String.join("\0", entries);
        }

        String entry(int style, int n, String url) {
            String[] styles = entries.split("\0", -1);
            return styles[style % styles.length]
                    .replace("{url}", url)
                    .replace("{id}", channel(n))
                    .replace("{n}", "" + n);
        }

        String url(int n) {
            return this == YOUTUBE_TAKEOUT
                    ? "https://www.youtube.com/feeds/videos.xml?channel_id=" + channel(n)
                    : "http://h" + n + ".test/a_b.xml?c=1";
        }

        private static String channel(int n) {
            return "UC" + "%022d".formatted(n);
        }
    }

    record Item(int style, Action action) {}

    record Sample(Form form, List<Item> items, String lineEnd, Charset encoding, boolean marked) {
        Action action(int n) {
            Action wanted = items.get(n).action();
            return form == Form.YOUTUBE_TAKEOUT && wanted == Action.REPLACE ? Action.KEEP : wanted;
        }

        String successor(int n) {
            return "https://new" + n + ".test/index.xml";
        }

        List<Amendment> amendments() {
            return IntStream.range(0, items.size())
                    .filter(n -> action(n) != Action.KEEP)
                    .mapToObj(n -> Rowed.amendment(
                            new FeedKey(form.url(n)), action(n) == Action.REPLACE ? Facts.address(successor(n)) : null))
                    .toList();
        }

        /** {@code added} is one more entry at the end. */
        byte[] written(boolean cleaned, boolean added) {
            StringBuilder text = new StringBuilder(
                            encoding.equals(UTF_16LE) || (marked && encoding.equals(UTF_8)) ? "\uFEFF" : "")
                    .append(form.head);
            for (int n = 0; n < items.size(); n++) {
                Action action = cleaned ? action(n) : Action.KEEP;
                if (action != Action.DROP) {
                    text.append(
                            form.entry(items.get(n).style(), n, action == Action.KEEP ? form.url(n) : successor(n)));
                } else if (form == Form.RSS2EMAIL) {
                    text.append(form.entry(items.get(n).style(), n, form.url(n)).replace("active = True\n", "")
                            + "active = False\n");
                }
            }
            text.append(added ? form.entry(0, 99, form.url(99)) : "").append(form.tail);
            return text.toString()
                    .replace("blogs:\nother", "blogs: []\nother")
                    .replace("\n", lineEnd)
                    .getBytes(encoding);
        }
    }

    @Property(seed = "20260305", tries = 800)
    void noAmendmentsChangeNoByte(@ForAll("samples") Sample list) {
        byte[] before = list.written(false, false);
        assertThat(urls(list, before))
                .isEqualTo(IntStream.range(0, list.items().size())
                        .mapToObj(list.form()::url)
                        .toList());
        assertThat(EditedLists.revise(list.form().file, before, List.of()).bytes())
                .isEqualTo(before);
    }

    @Property(seed = "20260306", tries = 800)
    void anEditChangesOnlyItsEntriesAndUndoGivesTheBytesBack(@ForAll("samples") Sample list) {
        byte[] before = list.written(false, false);
        ListRevision edited = EditedLists.revise(list.form().file, before, list.amendments());
        assertThat(edited.bytes()).isEqualTo(list.written(true, false));
        assertThat(EditedLists.undo(list.form().file, before, edited.changes(), edited.bytes())
                        .bytes())
                .isEqualTo(before);
    }

    @Property(seed = "20260307", tries = 800)
    void undoAfterTheUserAddedAFeedBringsEveryLineBackAndKeepsTheirs(
            @ForAll("samples") Sample list, @ForAll boolean earlier) {
        byte[] before = list.written(false, false);
        ListRevision edited = EditedLists.revise(list.form().file, before, list.amendments());
        ListRevision undone = earlier
                ? EditedLists.undo(list.form().file, before, edited.changes(), list.written(true, true))
                : EditedLists.undoEach(list.form().file, before, edited.changes(), list.written(true, true));
        byte[] expected = list.written(false, true);
        assertThat(undone.skipped()).isEmpty();
        assertThat(urls(list, undone.bytes())).containsExactlyInAnyOrderElementsOf(urls(list, expected));
        assertThat(new String(undone.bytes(), list.encoding()).lines())
                .containsExactlyInAnyOrderElementsOf(
                        new String(expected, list.encoding()).lines().toList());
    }

    @Property(seed = "20261229", tries = 1500)
    void oneFeedIsPutBackAndTheOtherChangesStay(@ForAll("samples") Sample list, @ForAll boolean added) {
        byte[] before = list.written(false, false);
        byte[] current = list.written(true, added);
        for (ListChange change :
                EditedLists.revise(list.form().file, before, list.amendments()).changes()) {
            List<Item> items = IntStream.range(0, list.items().size())
                    .mapToObj(n -> list.form().url(n).equals(change.url())
                            ? new Item(list.items().get(n).style(), Action.KEEP)
                            : list.items().get(n))
                    .toList();
            byte[] expected =
                    new Sample(list.form(), items, list.lineEnd(), list.encoding(), list.marked()).written(true, added);

            ListRevision undone = EditedLists.undo(list.form().file, before, List.of(change), current);

            assertThat(undone.changes()).containsExactly(change);
            assertThat(entries(list, undone.bytes())).containsExactlyInAnyOrderElementsOf(entries(list, expected));
            assertThat(new String(undone.bytes(), list.encoding()).lines())
                    .containsExactlyInAnyOrderElementsOf(
                            new String(expected, list.encoding()).lines().toList());
        }
    }

    private static List<Subscription> entries(Sample list, byte[] bytes) {
        return ListEditor.of(list.form().file, bytes, Set.of()).subscriptions();
    }

    @Provide
    Arbitrary<Sample> samples() {
        Arbitrary<Item> item = Combinators.combine(Arbitraries.integers().between(0, 11), Arbitraries.of(Action.class))
                .as(Item::new);
        return Combinators.combine(
                        Arbitraries.of(Form.class),
                        item.list().ofMinSize(1).ofMaxSize(8),
                        Arbitraries.of("\n", "\r\n", "\r"),
                        Arbitraries.of(UTF_8, UTF_16LE, ISO_8859_1),
                        Arbitraries.of(true, false))
                .as(Sample::new);
    }

    private static List<String> urls(Sample list, byte[] bytes) {
        return ListFiles.parse(list.form().file, bytes, warning -> {}).subscriptions().stream()
                .map(Subscription::url)
                .filter(url -> url.startsWith("http"))
                .toList();
    }
}
