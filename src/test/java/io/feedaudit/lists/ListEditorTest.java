package io.feedaudit.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Rowed;
import io.feedaudit.text.Edit;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the rows, ~ is a line end. DEAD is dropped, OLD moves to NEW, and FINE stays. */
class ListEditorTest {
    private static final String NEW = "http://new.test/a(1),b.xml?c&d";
    private static final List<Amendment> AMENDMENTS =
            List.of(amendment("http://dead.test/rss", null), amendment("http://old.test/rss", NEW));

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    urls       => #c~FINE a~DEAD b # why~OLD "c d" !                              => #c~FINE a~NEW "c d" !
    urls       => filter:x.py:OLD a~"filter:a b:DEAD"~exec:DEAD~                  => filter:x.py:NEW a~exec:DEAD~
    urls       => OLD a~NEW a~                                                    => NEW a~
    urls       => OLD a~NEW b~                                                    => NEW a~NEW b~
    list.txt   => - Ann: `DEAD`, weekly~- **OLD**.~DEAD                           => - **NEW**.~
    list.txt   => Ann <FINE> <DEAD>~                                              => Ann <FINE> ~
    feeds.csv  => title,url~"A~B",DEAD~C,OLD~D,"FINE"~                            => title,url~C,"NEW"~D,"FINE"~
    feeds.csv  => site;url~OLD;OLD~                                               => site;url~OLD;NEW~
    README.md  => - [A](http://a.test/) ([RSS](DEAD))~  Its text.~- [RSS](FINE)~  => - [RSS](FINE)~
    README.md  => - [RSS](OLD "A title")~                                         => - [RSS](http://new.test/a\\(1\\),b.xml?c&d "A title")~
    README.md  => - [RSS][a]~~[a]: <OLD>~                                         => - [RSS][a]~~[a]: <http://new.test/a\\(1\\),b.xml?c&d>~
    README.md  => - <a href="OLD">RSS</a>~                                        => - <a href="http://new.test/a(1),b.xml?c&amp;d">RSS</a>~
    README.md  => - A: [RSS](DEAD) [Atom](FINE)~                                  => - A: [Atom](FINE)~
    README.md  => | A | Feed |~|--|--|~| a | DEAD |~| b | <OLD> |~                => | A | Feed |~|--|--|~| b | <NEW> |~
    config.ini => [DEAD]~name = A~~# B~[OLD]~name = B~                            => ~# B~[NEW]~name = B~
    config.ini => [a]~title = A~feed = "OLD" ; why~[b]~feed = DEAD~               => [a]~title = A~feed = "NEW" ; why~
    t.json     => {"feeds": [~  "FINE",~  "OLD",~  "DEAD"~]}                      => {"feeds": [~  "FINE",~  "NEW"~]}
    t.json     => [{"feed":"FINE"}, {"feed":"DEAD"}]                              => [{"feed":"FINE"}]
    t.json     => {"theme": "a", "rss": "DEAD"}                                   => {"theme": "a"}
    t.yml      => feeds: [DEAD, OLD]~                                             => feeds: ['NEW']~
    t.yml      => - name: 😀~  rss: OLD # why~- rss: >~    DEAD~~# end~            => - name: 😀~  rss: 'NEW' # why~~# end~
    t.md       => - [A](http://a.test/) ([RSS](DEAD), [Atom](FINE))~             => - [A](http://a.test/) ([Atom](FINE))~
    t.md       => - [A](http://a.test/) ([RSS](FINE), [Atom](DEAD))~             => - [A](http://a.test/) ([RSS](FINE))~
    t.md       => - A ([RSS](DEAD) | [Feed](DEAD) | [Atom](FINE) | [XML](DEAD))~ => - A ([Atom](FINE))~
    t.md       => - A ([RSS](FINE)) ([Atom](DEAD)) - Text~                       => - A ([RSS](FINE)) - Text~
    t.md       => - A (RSS: DEAD, Atom: FINE)~                                   => - A (Atom: FINE)~
    t.md       => I read Ann ([RSS](DEAD), [Atom](FINE)) daily.~                 => I read Ann ([Atom](FINE)) daily.~
    t.md       => I read Ann ([RSS](DEAD), [Atom](DEAD)) daily.~~- FINE~         => I read Ann daily.~~- FINE~
    t.md       => I read Ann ([RSS](DEAD)) and Bob ([RSS](FINE)).~               => I read Ann and Bob ([RSS](FINE)).~
    t.md       => I read Ann ([RSS](DEAD)) daily.~~- FINE~                       => I read Ann daily.~~- FINE~
    t.md       => Name | Feed URL | All Feeds~-|-|-~A | FINE | OLD~B | DEAD | FINE~ => Name | Feed URL | All Feeds~-|-|-~A | FINE | OLD~
    t.md       => | A | RSS |~|-|-|~| a | [RSS](FINE), [Atom](DEAD) |~           => | A | RSS |~|-|-|~| a | [RSS](FINE) |~
    t.md       => - [A](http://a.test/)~```~DEAD~```~- [B](http://b.test/)~```~FINE~```~ => - [B](http://b.test/)~```~FINE~```~
    t.md       => - [A](http://a.test/)~~  ```text~  DEAD~  ```~~  Text.~- FINE~  => - FINE~
    t.md       => - [A](http://a.test/)~  `DEAD`~- [B](http://b.test/)~  `FINE`~  => - [B](http://b.test/)~  `FINE`~
    t.md       => - [A](http://a.test/)~```~DEAD~FINE~```~                       => - [A](http://a.test/)~```~FINE~```~
    t.md       => ## T~~### A~Text.~```~DEAD~```~~### B~```~FINE~```~            => ## T~~### B~```~FINE~```~
    t.md       => ## T~```~DEAD~```~~- FINE~                                     => ## T~~- FINE~
    t.md       => **[A](http://a.test/)**~> DEAD~~**[B](http://b.test/)**~> FINE~ => **[B](http://b.test/)**~> FINE~
    t.md       => Mine:~~DEAD~~FINE~                                             => Mine:~~~FINE~
    t.md       => * A~  * Web: http://a.test/~  * Feed: DEAD~* B~  * Feed: FINE~  => * B~  * Feed: FINE~
    t.md       => * Tech~  * DEAD~* FINE~                                        => * Tech~* FINE~
    t.md       => - [A](http://a.test/)~  - [RSS](DEAD)~  - [B](http://b.test/)~- [RSS](FINE)~ => - [A](http://a.test/)~  - [B](http://b.test/)~- [RSS](FINE)~
    t.md       => <ul>~<li><a href="DEAD">A</a></li>~<li><a href="FINE">B</a></li>~</ul>~ => <ul>~<li><a href="FINE">B</a></li>~</ul>~
    t.yml      => - name: A~  rss: DEAD~  atom: FINE~                            => - name: A~  atom: FINE~
    t.yml      => - rss: DEAD~  feed: DEAD~  atom: FINE~                         => - atom: FINE~
    t.yml      => - name: A~  rss: DEAD~  atom: DEAD~- rss: FINE~                => - rss: FINE~
    t.yml      => - name: A~  rss: DEAD~  podcast:~    rss: FINE~                => - name: A~  podcast:~    rss: FINE~
    t.yml      => - name: A~  rss: DEAD~  feeds: [FINE]~                         => - name: A~  feeds: [FINE]~
    t.yml      => - name: A~  rss: DEAD~  mirror: FINE~                          => - name: A~  mirror: FINE~
    t.json     => [{"rss": "FINE", "atom": "DEAD"}]                              => [{"rss": "FINE"}]
    feeds.json => [["A","FINE"],["B","DEAD"],["C","OLD"]]                        => [["A","FINE"],["C","NEW"]]
    t.json     => {"feeds": {"A": ["FINE", "a"], "B": ["DEAD", "b"]}}            => {"feeds": {"A": ["FINE", "a"]}}
    t.json     => {"feeds": {"A": ["DEAD", "b.test"]}}                           => {"feeds": {"A": ["b.test"]}}
    feeds.yml  => - A: FINE~- B: DEAD~                                           => - A: FINE~
    t.yml      => a:~  feeds: # why~  - DEAD~b:~  feeds:~c:~  feeds: [FINE]~     => a:~  feeds: [] # why~b:~  feeds:~c:~  feeds: [FINE]~
    t.yml      => feeds:~  A:~    url: DEAD~more:~  rss: FINE~                     => feeds: {}~more:~  rss: FINE~
    t.yml      => - title: N~  feeds:~  - "OLD"~- title: N~  feeds:~  - "OLD"~   => - title: N~  feeds:~  - "NEW"~- title: N~  feeds:~  - "NEW"~
    t.yml      => feeds:~- url: "NEW"~- url: "OLD"~  headers: {User-Agent: a}~   => feeds:~- url: "NEW"~- url: "NEW"~  headers: {User-Agent: a}~
    t.md       => ## A~### N~- <OLD>~## B~### N~- <OLD>~                         => ## A~### N~- <NEW>~## B~### N~- <NEW>~
    t.md       => - A~  - <OLD>~- B~  - <OLD>~                                   => - A~  - <NEW>~- B~  - <NEW>~
    t.md       => - <OLD>~- <OLD>~                                               => - <NEW>~
    t.org      => * A :elfeed:a:~** OLD~* B :elfeed:b:~** OLD~                   => * A :elfeed:a:~** NEW~* B :elfeed:b:~** NEW~
    t.org      => * A :elfeed:~** Ann [[DEAD][feed]]~** Bob (OLD) :a:~           => * A :elfeed:~** Bob (NEW) :a:~
    t.cfg      => [feed.a]~url = DEAD~to = x~~[feed.b]~url = FINE~               => [feed.a]~url = DEAD~active = False~to = x~~[feed.b]~url = FINE~
    t.cfg      => [feed.a]~  url = DEAD                                          => [feed.a]~  url = DEAD~  active = False
    t.cfg      => [feed.a]~Active: yes~url = DEAD~                               => [feed.a]~Active: False~url = DEAD~
    t.cfg      => [feed.a]~url = OLD~[feed.b]~url = OLD~                         => [feed.a]~url = NEW~[feed.b]~url = NEW~
    t.cfg      => [feed.a]~url = NEW~[feed.b]~url = OLD~to = x~                  => [feed.a]~url = NEW~[feed.b]~url = NEW~to = x~
    t.cfg      => [DEFAULT]~to = x~[feed.a]~url = NEW~[feed.b]~url = OLD~to = x~ => [DEFAULT]~to = x~[feed.a]~url = NEW~[feed.b]~url = OLD~active = False~to = x~
    sfeedrc    => feeds() { feed a DEAD; feed b OLD; }~                           => feeds() {  feed b 'NEW'; }~
    t.csv      => A,B~http://a.test/,DEAD~http://b.test/,OLD~                     => A,B~http://b.test/,"NEW"~
    my.opml    => <opml>~ <outline xmlUrl='DEAD'/>~ <outline a=b&c xmlUrl='OLD'/> => <opml>~ <outline a=b&c xmlUrl='http://new.test/a(1),b.xml?c&amp;d'/>
    my.opml    => <opml><outline xmlUrl='DEAD'><outline type='podcast-episode'/></outline></opml> => <opml></opml>
    """)
    void editsOnlyTheEntryAndUndoGivesTheBytesBack(String name, String before, String after) {
        ListRevision revision = EditedLists.revise(name, bytes(before), AMENDMENTS);
        assertThat(revision.bytes()).asString(UTF_8).isEqualTo(text(after));
        assertThat(revision.skipped()).isEmpty();
        assertThat(EditedLists.undo(name, bytes(before), revision.changes(), revision.bytes())
                        .bytes())
                .isEqualTo(bytes(before));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.org      => * A :elfeed:~** DEAD :a:~*** FINE~ => depend on it
    t.yml      => - &a~  rss: DEAD~- *a~ => would not read the same
    t.yml      => sources:~- rss: DEAD~- url: http://site.test/~ => would not read the same
    t.yml      => feeds:~- url: DEAD~  mirror: FINE~ => depend on it
    feeds.json => [["A","DEAD","FINE"]] => depend on it
    t.md       => - [A](http://a.test/) ([RSS](DEAD)) [Full text](FINE)~ => depend on it
    t.org      => * A :elfeed:~** [[DEAD][feed]] [[FINE][all]]~ => depend on it
    sfeedrc    => feeds() {~ feed a DEAD~}~ => would not read the same
    my.opml    => <opml><outline xmlUrl='OLD' frss:CURLOPT_COOKIE='a=b'/></opml> => cookie to another host
    my.opml    => <outline xmlUrl='DEAD'><outline xmlUrl='FINE'/><outline xmlUrl='FINE'/></outline> => would not read the same
    """)
    void saysWhatItCannotEditSafely(String name, String list, String why) {
        ListRevision revision = EditedLists.revise(name, bytes(list), AMENDMENTS);
        assertThat(revision.bytes()).isEqualTo(bytes(list));
        assertThat(revision.skipped())
                .singleElement()
                .extracting(ListRevision.Skipped::why)
                .asString()
                .contains(why, "yourself");
    }

    @Test
    void anAddressThatWouldBeReadBackAsAnotherIsNotWritten() {
        ListRevision revision = EditedLists.revise(
                "list.txt",
                bytes("- OLD, weekly~- DEAD~"),
                List.of(amendment("http://old.test/rss", "http://new.test/rss."), AMENDMENTS.get(0)));
        assertThat(revision.bytes()).isEqualTo(bytes("- OLD, weekly~"));
        assertThat(revision.skipped()).hasSize(1);
    }

    @Test
    void aChannelOfYoutubesTakeoutCanGoButNotMove() {
        String row = "UC%1$s,http://www.youtube.com/channel/UC%1$s,Title\n";
        String feed = "https://www.youtube.com/feeds/videos.xml?channel_id=UC";
        String gone = "a".repeat(22);
        String moved = "b".repeat(22);
        ListRevision revision = EditedLists.revise(
                "subscriptions.csv",
                bytes("Id,Url,Title~" + row.formatted(gone) + row.formatted(moved)),
                List.of(amendment(feed + gone, null), amendment(feed + moved, NEW)));
        assertThat(revision.bytes()).isEqualTo(bytes("Id,Url,Title~" + row.formatted(moved)));
        assertThat(revision.skipped())
                .singleElement()
                .extracting(ListRevision.Skipped::why)
                .asString()
                .contains("cannot hold another address");
    }

    /** Each row is the list, what the user made of it after the edit, and the result of the undo. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    urls       => FINE~DEAD a~OLD b~                 => #top~FINE~NEW b~http://z.test/~  => #top~FINE~DEAD a~OLD b~http://z.test/~
    urls       => FINE~DEAD a~OLD b~                 => FINE~NEW b "retagged"~           => FINE~DEAD a~OLD b "retagged"~
    urls       => FINE~DEAD a~OLD b~                 => NEW b~FINE~                      => OLD b~FINE~DEAD a~
    urls       => FINE~DEAD a~                       => DEAD mine~FINE~                  => DEAD mine~FINE~
    urls       => FINE~DEAD a                        => FINE~http://z.test/~             => FINE~DEAD a~http://z.test/~
    urls       => FINE~DEAD a~                       => #top~FINE                        => #top~FINE~DEAD a~
    urls       => FINE~~# B~DEAD~GONE~               => #top~FINE~~# B~GONE~             => #top~FINE~~# B~DEAD~GONE~
    feeds.csv  => url,n~DEAD,1~FINE,2~               => url,n~FINE,3~                    => url,n~DEAD,1~FINE,3~
    config.ini => [FINE]~name = A~[DEAD]~name = B~   => [FINE]~name = A~face = a~        => [FINE]~name = A~face = a~[DEAD]~name = B~
    t.yml      => - rss: FINE~- rss: DEAD~           => - rss: FINE~  a: b~              => - rss: FINE~  a: b~- rss: DEAD~
    t.json     => ["DEAD"]                           => ["FINE"]                         => ["FINE","DEAD"]
    t.org      => * A :elfeed:~** FINE~** DEAD~      => * A :elfeed:~** FINE~Note~       => * A :elfeed:~** FINE~Note~** DEAD~
    t.yml      => - name: A~  rss: DEAD~  atom: FINE~ => #~- name: A~  atom: FINE~       => #~- name: A~  rss: DEAD~  atom: FINE~
    t.json     => {"a": {"atom": "OLD", "rss": "DEAD"}, "b": {}} => {"a": {"atom": "NEW"}, "b": {}, "c": {}} => {"a": {"atom": "OLD", "rss": "DEAD"}, "b": {}, "c": {}}
    t.md       => - A ([RSS](DEAD), [Atom](FINE))~   => Mine~~- A ([Atom](FINE))~        => Mine~~- A ([RSS](DEAD), [Atom](FINE))~
    t.cfg      => [feed.a]~url = DEAD~[feed.b]~url = OLD~ => [feed.a]~url = DEAD~active = False~to = x~[feed.b]~url = NEW~ => [feed.a]~url = DEAD~to = x~[feed.b]~url = OLD~
    t.cfg      => [feed.a]~url = DEAD~               => [feed.z]~active = False~url = DEAD~ => [feed.z]~url = DEAD~
    t.cfg      => [feed.a]~url = DEAD~               => [DEFAULT]~active = no~[feed.a]~url = DEAD~active = False~ => [DEFAULT]~active = no~[feed.a]~url = DEAD~active = True~
    t.cfg      => [feed.a]~url = DEAD~active = no~[feed.b]~url = DEAD~ => #~[feed.a]~url = DEAD~active = no~[feed.b]~url = DEAD~active = False~ => #~[feed.a]~url = DEAD~active = no~[feed.b]~url = DEAD~
    my.opml    => <opml><outline xmlUrl='DEAD'/><outline xmlUrl='FINE'/></opml> => <opml><outline xmlUrl='FINE'/><outline text='z'/></opml> => <opml><outline xmlUrl='DEAD'/><outline xmlUrl='FINE'/><outline text='z'/></opml>
    """)
    void undoLeavesLaterEditsAlone(String name, String before, String edited, String undone) {
        List<ListChange> changes =
                EditedLists.revise(name, bytes(before), AMENDMENTS).changes();
        for (ListRevision revision : List.of(
                undo(name, before, edited), EditedLists.undoEach(name, bytes(before), changes, bytes(edited)))) {
            assertThat(revision.bytes()).asString(UTF_8).isEqualTo(text(undone));
            assertThat(revision.skipped()).isEmpty();
        }
    }

    @Test
    void undoSaysWhatItCannotBringBack() {
        ListRevision revision = undo("urls", "FINE~OLD a~DEAD~", "FINE~http://mine.test/ a~");
        assertThat(revision.bytes()).asString(UTF_8).contains("http://mine.test/ a\n", text("DEAD~"));
        assertThat(revision.skipped()).map(skipped -> skipped.change().url()).containsExactly(text("OLD"));
    }

    /** Each row is the list, what has become of it since, and that with only DEAD put back. GONE went with it. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    list.txt => A: <DEAD> <GONE>~FINE~           => FINE~                => A: <DEAD> ~FINE~
    t.json   => [~ "FINE",~ "GONE",~ "DEAD"~]    => [~ "FINE"~]          => [~ "FINE",~ "DEAD"~]
    t.json   => ["DEAD"]                         => ["FINE"]             => ["FINE","DEAD"]
    t.yml    => - rss: FINE~- rss: DEAD~         => - rss: FINE~  a: b~  => - rss: FINE~  a: b~- rss: DEAD~
    t.org    => * A :elfeed:~** FINE~** DEAD~    => * A :elfeed:~** FINE~Note~ => * A :elfeed:~** FINE~Note~** DEAD~
    my.opml  => <opml>~<outline xmlUrl='DEAD'/><outline xmlUrl='GONE'/>~</opml> => <opml>~</opml> => <opml>~<outline xmlUrl='DEAD'/>~</opml>
    my.opml  => <opml><outline text='T'><outline xmlUrl='DEAD'/></outline></opml> => <opml v="2"><body a="b">~<outline text="T">~<outline xmlUrl="FINE"/>~</outline>~</body>~</opml> => <opml v="2"><body a="b">~<outline text="T">~<outline xmlUrl="FINE"/>~<outline xmlUrl='DEAD'/>~</outline>~</body>~</opml>
    """)
    void oneFeedComesBackWhereverThereIsAPlace(String name, String before, String since, String after) {
        List<ListChange> changes = EditedLists.revise(
                        name, bytes(before), List.of(AMENDMENTS.get(0), amendment(text("GONE"), null)))
                .changes()
                .stream()
                .filter(change -> change.url().equals(text("DEAD")))
                .toList();

        assertThat(EditedLists.undoEach(name, bytes(before), changes, bytes(since))
                        .bytes())
                .asString(UTF_8)
                .isEqualTo(text(after));
    }

    /** Each row is the list, what the user made of it after the edit, and that with DEAD put back; nothing if it cannot be. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
            t.yml     => a:~  feeds:~  - DEAD~b:~  feeds:~  - FINE~ => #~a:~  feeds:~b:~  feeds:~  - FINE~ => #~a:~  feeds:~  - DEAD~b:~  feeds:~  - FINE~
            t.yml     => a:~  feeds:~  - DEAD~b:~  feeds:~  - FINE~ => b:~  feeds:~  - FINE~ =>
            t.yml     => - name: A~  feeds:~  - DEAD~- name: B~  tags: []~- rss: FINE~ => - name: A~  feeds: []~- name: B~  tags: []~- rss: FINE~ => - name: A~  feeds:~  - DEAD~- name: B~  tags: []~- rss: FINE~
            t.yml     => feeds:~  A:~    url: DEAD~ => feeds: {}~ => feeds:~  A:~    url: DEAD~
            t.yml     => feeds: # why~  # B~  - DEAD~ => feeds: [] # why~  # B~ => feeds: # why~  # B~  - DEAD~
            t.yml     => - name: A~  feeds:~  - DEAD~- name: B~  feeds:~  - FINE~ => - name: B~  feeds:~  - FINE~ =>
            t.yml     => a:~  rss: DEAD~  atom: FINE~b: {}~ => a:~  atom: FINE~b: {}~ => a:~  rss: DEAD~  atom: FINE~b: {}~
            t.yml     => a:~  rss: DEAD~  atom: FINE~b: {}~ => a:~  atom: FINE~  note: mine~b: {}~ =>
            t.md      => - [A](http://a.test/)~```~FINE~```~- B~```~DEAD~```~ => - [A](http://a.test/)~```~FINE~```~ => - [A](http://a.test/)~```~FINE~```~- B~```~DEAD~```~
            t.cfg     => [feed.a]~url = DEAD~ => [feed.a]~url = DEAD~active = False~ => [feed.a]~url = DEAD~
            t.cfg     => [feed.a]~url = DEAD => [feed.a]~url = DEAD~active = False => [feed.a]~url = DEAD
            t.cfg     => [feed.a]~url = FINE~[feed.b]~url = DEAD~to = x~ => [feed.a]~url = FINE~ => [feed.a]~url = FINE~[feed.b]~url = DEAD~to = x~
            t.cfg     => [feed.a]~url = DEAD~ => [feed.a]~url = FINE~ =>
            t.csv     => url,note~FINE,a~DEAD,b~ => url,tag,note~FINE,x,a~ =>
            t.csv     => url,note~DEAD,b~ => Mine~url,note~ => Mine~url,note~DEAD,b~
            README.md => ## A~~- [RSS](DEAD)~~## B~~- [RSS](FINE)~ => ## B~~- [RSS](FINE)~~## A~~ => ## B~~- [RSS](FINE)~~## A~~- [RSS](DEAD)~
            README.md => ## A~~- [RSS](DEAD)~~## B~~- [RSS](FINE)~ => ## B~~- [RSS](FINE)~ =>
            my.opml   => <opml><body>~<outline text='T'><outline xmlUrl='DEAD'/></outline>~</body></opml> => <opml><body>~</body></opml> => <opml><body>~    <outline text="T">~      <outline type="rss" text="" xmlUrl="DEAD"/>~    </outline>~</body></opml>
            """)
    void aFeedIsPutBackInItsPlaceOrNotAtAll(String name, String before, String since, @Nullable String after) {
        ListRevision revision = putBack(name, before, since);
        assertThat(revision.bytes()).asString(UTF_8).isEqualTo(text(after == null ? since : after));
        assertThat(revision.skipped())
                .hasSize(after == null ? 1 : 0)
                .allMatch(skipped -> skipped.why().contains("has changed or gone"));
    }

    @Test
    void undoingAPutBackLeavesTheUsersOwnCopy() {
        ListRevision back = putBack("urls", "FINE~DEAD a~", "FINE~");
        FormerList former = new FormerList("urls", () -> bytes("FINE~"), back.changes());
        assertThat(ListUndo.revise(former, back.bytes(), bytes("DEAD mine~FINE~DEAD a~"), Pins.NONE)
                        .bytes())
                .isEqualTo(bytes("DEAD mine~FINE~"));
    }

    @Test
    void twoEntriesOfOneAddressThatDifferBothMove() {
        assertThat(EditedLists.revise("urls", bytes("OLD \"!a\" # one~OLD \"!a\" # two~OLD \"!a\" # two~"), AMENDMENTS)
                        .bytes())
                .isEqualTo(bytes("NEW \"!a\" # one~NEW \"!a\" # two~"));
    }

    private static ListRevision putBack(String name, String before, String since) {
        FormerList former = new FormerList(
                name,
                () -> bytes(before),
                EditedLists.revise(name, bytes(before), AMENDMENTS).changes());
        return ListEditor.of(name, bytes(since), Set.of())
                .revise(List.of(Rowed.addition(Subscription.of(text("DEAD")), null)), List.of(former));
    }

    /** The release before took YAML and TOML for text, a site's column for the feeds', and Korean for Windows-1252. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    urls     => x-windows-949 => # 오늘의 기술 소식~FINE~DEAD 개발~OLD 일지~
    urls     => UTF-8         => # 오늘의 기술 소식~FINE~DEAD 개발~OLD 일지~
    t.csv    => x-windows-949 => 블로그명,URL,RSS 주소~개발,DEAD,FINE~일지,OLD,FINE~
    t.yml    => UTF-8         => - name: é~  blog: OLD~  rss: DEAD~- rss: FINE~
    app.toml => UTF-8         => a = "FINE"~b = "DEAD"~c = "OLD"~
    """)
    void theJournalOfAnEarlierReleaseIsUndone(String name, Charset charset, String list) {
        byte[] original = text(list).getBytes(charset);
        String asRead = new String(original, charset.equals(UTF_8) ? UTF_8 : Charset.forName("windows-1252"));
        int dead = asRead.indexOf(text("DEAD"));
        int old = asRead.indexOf(text("OLD"));
        IntUnaryOperator line = at -> (int) asRead.substring(0, at + 1).lines().count();
        List<ListChange> changes = List.of(
                new ListChange(
                        text("DEAD"),
                        "",
                        "",
                        "gone",
                        line.applyAsInt(dead),
                        List.of(Edit.remove(asRead.lastIndexOf('\n', dead) + 1, asRead.indexOf('\n', dead) + 1))),
                new ListChange(
                        text("OLD"),
                        "http://new.test/",
                        "",
                        "moved",
                        line.applyAsInt(old),
                        List.of(new Edit(old, old + text("OLD").length(), "http://new.test/"))));
        String left = text(list.replaceFirst("[^~]*DEAD[^~]*~", "").replace("OLD", "http://new.test/"));

        for (String since : List.of("", "# mine\n")) {
            assertThat(EditedLists.undo(name, original, changes, (left + since).getBytes(charset))
                            .bytes())
                    .asString(charset)
                    .isEqualTo(text(list) + since);
        }
    }

    /** Each row is the list, what the third release made of it when it removed the addresses after that, and an entry that the user may add. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
    t.cfg => [feed.a]~url = FINE~~[feed.b]~url = DEAD~to = x~~[feed.c]~url = OLD~ => [feed.a]~url = FINE~~~[feed.c]~url = NEW~ => DEAD => [feed.z]~url = GONE~
    t.yml => - rss: OLD~- name: A~  rss: DEAD~  atom: FINE~ => - rss: NEW~ => DEAD => - rss: GONE~
    t.md  => - [A](http://a.test/)~```~FINE~```~- [B](http://b.test/)~```~DEAD~```~ => ```~FINE~```~- [B](http://b.test/)~```~```~ => http://a.test/ DEAD => - [Z](http://z.test/)~```~GONE~```~
    t.md  => | N | Feed URL | All Feeds |~|-|-|-|~| A | FINE | DEAD |~ => | N | Feed URL | All Feeds |~|-|-|-|~| A | FINE |  |~ => DEAD => | Z | GONE | |~
    t.md  => N | RSS | More~-|-|-~A | FINE | DEAD~B | OLD |~ => N | RSS | More~-|-|-~A | FINE |~B | NEW |~ => DEAD => Z | GONE |~
    t.md  => - A ([RSS](FINE), [Atom](DEAD))~ => - A ([RSS](FINE), )~ => DEAD => - GONE~
    t.ini => [FINE]~name = A~[DEAD]~content_type = opml~ => [FINE]~name = A~ => DEAD => [GONE]~name = Z~
    """)
    void whatTheThirdReleaseReadOtherwiseIsUndone(
            String name, String before, String left, String removed, String added) {
        List<ListChange> changes = Stream.of(text(removed + " OLD").split(" ", -1))
                .filter(text(before)::contains)
                .map(url -> new ListChange(
                        url,
                        url.equals(text("OLD")) ? NEW : "",
                        "",
                        "gone",
                        (int) text(before)
                                .substring(0, text(before).indexOf(url) + 1)
                                .lines()
                                .count(),
                        List.of()))
                .toList();

        for (String since : List.of("", added)) {
            ListRevision undone = EditedLists.undo(name, bytes(before), changes, bytes(left + since));
            assertThat(undone.bytes()).asString(UTF_8).isEqualTo(text(before + since));
            assertThat(undone.changes()).containsExactlyInAnyOrderElementsOf(changes);
        }
    }

    @Test
    void rss2emailIsGivenNoAddressThatItWouldTakeForAVariable() {
        ListRevision revision = EditedLists.revise(
                "t.cfg", bytes("[feed.a]~url = OLD~"), List.of(amendment(text("OLD"), "http://new.test/$a")));
        assertThat(revision.bytes()).isEqualTo(bytes("[feed.a]~url = OLD~"));
        assertThat(revision.skipped()).hasSize(1);
    }

    @Test
    void theColumnThatWasAuditedIsEditedThoughAnotherHoldsTheAddressToo() {
        String list = "RSS,Mirror~DEAD,FINE~http://a.test/,DEAD~";
        Set<FeedKey> audited = Set.of(new FeedKey(text("FINE")), new FeedKey(text("DEAD")));

        assertThat(ListEditor.of("t.csv", bytes(list), audited)
                        .revise(AMENDMENTS, List.of())
                        .bytes())
                .isEqualTo(bytes("RSS,Mirror~DEAD,FINE~"));
    }

    @Test
    void theMarkdownColumnThatTheAuditWasToldToReadIsEdited() {
        assertThat(EditedLists.revise(
                                "t.md", bytes("| RSS | Atom |~|-|-|~| FINE | DEAD |~| GONE | <OLD> |~"), AMENDMENTS)
                        .bytes())
                .isEqualTo(bytes("| RSS | Atom |~|-|-|~| GONE | <NEW> |~"));
    }

    @Test
    void aStrangersAddressIsNoCommandInSfeedrc() {
        ListRevision revision = EditedLists.revise(
                "sfeedrc",
                bytes("feeds() {~feed a \"OLD\"~}"),
                List.of(amendment(text("OLD"), "http://new.test/$(id)'a")));

        assertThat(revision.bytes()).asString(UTF_8).isEqualTo("feeds() {\nfeed a 'http://new.test/$(id)'\\''a'\n}");
    }

    private static ListRevision undo(String name, String before, String edited) {
        return EditedLists.undo(
                name,
                bytes(before),
                EditedLists.revise(name, bytes(before), AMENDMENTS).changes(),
                bytes(edited));
    }

    private static Amendment amendment(String url, @Nullable String successor) {
        return Rowed.amendment(new FeedKey(url), successor == null ? null : Facts.address(successor));
    }

    private static String text(String row) {
        return row.replace("~", "\n")
                .replace("FINE", "http://fine.test/rss")
                .replace("DEAD", "http://dead.test/rss")
                .replace("GONE", "http://gone.test/rss")
                .replace("OLD", "http://old.test/rss")
                .replace("NEW", NEW);
    }

    private static byte[] bytes(String row) {
        return text(row).getBytes(UTF_8);
    }
}
