package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Past;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TroublesTest {
    @Test
    void aGuessThatWasMadeAgainGoesToTheEndOrLeaves() {
        Past once = after(Past.NONE, missed("a"), missed("b"), missed("c"));
        Lead found = new Lead(Lead.Source.GUESSED, null, Facts.works(URL + "b", Sketch.feed("Rambles")));

        assertThat(after(once, missed("a"), found).trouble().missedGuesses()).containsExactly(hash("c"), hash("a"));
    }

    @Test
    void onlyTheLatestMissesAreKeptAndNoneOnceTheFeedWorks() {
        Past past = after(
                Past.NONE, IntStream.range(0, 130).mapToObj(n -> missed("" + n)).toArray(Lead[]::new));

        assertThat(past.trouble().missedGuesses()).hasSize(128).startsWith(hash("2"));
        assertThat(judge(evidence(past, Sketch.seen(URL, "feed"))).next().trouble())
                .isEqualTo(Past.Trouble.NONE);
    }

    private static Past after(Past past, Lead... leads) {
        return judge(evidence(past, Facts.answers(URL, 404)).afterSearch(List.of(leads)))
                .next();
    }

    private static Lead missed(String ending) {
        return new Lead(Lead.Source.MISSED, null, Facts.answers(URL + ending, 404));
    }

    private static int hash(String ending) {
        return Past.Trouble.hashOf(Facts.address(URL + ending));
    }
}
