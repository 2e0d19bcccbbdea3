package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.store.Journal.Entry;
import io.feedaudit.store.Journal.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rows are in the words of {@link Scenario}: the reader, the journal, the feeds now, the steps, and part of a remark. */
class UndoPlannerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    MINIFLUX            | DONE SET_ASIDE a                       | a off                | BRING_BACK a |
    MINIFLUX            | DONE BRING_BACK a                      | a                    | SET_ASIDE a |
    MINIFLUX            | DONE CHANGE_ADDRESS a b                | b id=a               | CHANGE_ADDRESS b a |
    MINIFLUX            | DONE DELETE a                          |                      | RESTORE a | entries of http://a.test/feed cannot be brought back
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE SET_ASIDE a b | a off, b             | BRING_BACK a, DELETE b |
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE DELETE a b    | b                    | RESTORE a, DELETE b | cannot be brought back
    # killed before or after the call
    MINIFLUX            | BEGUN SET_ASIDE a                      | a                    | |
    MINIFLUX            | BEGUN SET_ASIDE a                      | a off                | BRING_BACK a |
    MINIFLUX            | BEGUN CHANGE_ADDRESS a b               | a                    | |
    MINIFLUX            | BEGUN DELETE a                         | a                    | |
    OTHER_GOOGLE_READER | BEGUN SUBSCRIBE a b                    | a, b                 | DELETE b |
    # the user's later edits
    MINIFLUX            | OVERRIDDEN SET_ASIDE a                 | a off                | |
    MINIFLUX            | DONE SET_ASIDE a                       |                      | | changed or deleted in the reader
    MINIFLUX            | DONE SET_ASIDE a                       | c id=a off           | | changed or deleted in the reader
    MINIFLUX            | DONE CHANGE_ADDRESS a b                | c id=a               | | changed or deleted in the reader
    MINIFLUX            | DONE CHANGE_ADDRESS a b                | b id=a, a id=new     | | has this address again
    MINIFLUX            | DONE DELETE a                          | a id=new             | |
    OTHER_GOOGLE_READER | DONE BRING_BACK a                      | a in=Art             | | moved in the reader
    OTHER_GOOGLE_READER | FAILED SUBSCRIBE a b                   | a, b                 | |
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE SET_ASIDE a b | a off, b stars=1     | BRING_BACK a | would lose its stars
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE SET_ASIDE a b | a off, b stars=?     | BRING_BACK a | stars unknown
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE SET_ASIDE a b | a off, b in=Art      | BRING_BACK a | moved or renamed
    OTHER_GOOGLE_READER | DONE SUBSCRIBE a b, DONE SET_ASIDE a b | b                    | | does not come back
    # FreshRSS has followed a redirect since
    FRESHRSS            | DONE SET_ASIDE a                       | c id=a off           | BRING_BACK c |
    """)
    void plans(
            ReaderKind kind, String journal, @Nullable String feeds, @Nullable String steps, @Nullable String remark) {
        List<Entry<ReaderCall>> run = new ArrayList<>();
        for (List<String> words : Scenario.clauses(journal)) {
            ReaderCall step = Scenario.step(
                    ReaderCall.Kind.valueOf(words.get(1)), words.get(2), words.size() > 3 ? words.get(3) : "");
            run.add(new Entry<>(0, run.size(), step, Outcome.valueOf(words.get(0))));
        }
        ReaderPlannerTest.check(UndoPlanner.plan(Scenario.reader(kind, feeds), run), steps, remark);
    }
}
