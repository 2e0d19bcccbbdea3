package io.feedaudit.verdict.succession;

import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Validators;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A feed that has stopped or cannot be read, and what its home page declares. */
class ContinuationTest {
    private static final Address HOME = Facts.address("https://ann.test/");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # history     | the address gives      | declared           | its feed                 | also declared  | suggested
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Ann Lee [y x]            |                | true
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Rambles [c b]            |                | true
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Lee at Work [y x]        |                | true
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Lee at Work [y x]        | ann.test/other | false
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Cheap Tyres              |                | false
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Ann Lee [b a]            |                | false
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Ann Lee [y x] age=700    |                | false
    ''            | Ann Lee [b a] age=800  | ann.test/tag/go    | Ann Lee [y x]            |                | false
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Ann Lee [y x]            | blog.test/feed | false
    ''            | Ann Lee [b a] age=800  | ann.test/index.xml | Ann Lee [c b]            | blog.test/feed | true
    ''            | 403                    | ann.test/index.xml | Ann Lee                  |                | true
    Ann Lee [b a] | 403                    | ann.test/index.xml | Ann Lee [b a]            |                | true
    Ann Lee [b a] | 403                    | ann.test/index.xml | Ann Lee [a] age=30       |                | false
    Ann Lee [b a] | Cheap Tyres            | ann.test/index.xml | Ann Lee [c b]            |                | true
    Ann Lee [b a] | Cheap Tyres            | ann.test/index.xml | Cheap Tyres              |                | false
    Ann Lee [b a] | Moved [x] notice=MOVED | ann.test/index.xml | Ann Lee [c b]            |                | true
    Ann Lee [b a] | Ann Lee []             | ann.test/index.xml | Ann Lee [c b]            |                | true
    """)
    void aNewerFeedOfTheSamePublicationIsSuggested(
            String known, String today, String declared, String there, String also, boolean suggested) {
        Observation seen = today.matches("\\d+") ? Sketch.seen(URL, today) : Facts.works(URL, Sketch.feed(today));
        List<Lead> leads = new ArrayList<>(
                List.of(new Lead(Lead.Source.DECLARED, HOME, Facts.works(declared, Sketch.feed(there)))));
        if (also != null) {
            leads.add(Sketch.homePageDeclaring(also));
            leads.add(new Lead(Lead.Source.DECLARED, HOME, Facts.works(also, Sketch.feed("Recipes"))));
        }
        Verdict verdict = judge(
                        evidence(Facts.titled(URL, "Ann Lee"), Sketch.past(known.isEmpty() ? null : known), seen)
                                .afterSearch(leads))
                .verdict();
        assertThat(verdict.action()).isEqualTo(Action.KEEP);
        assertThat(verdict.suggestion()).isEqualTo(suggested ? Facts.address(declared) : null);
    }

    @Test
    void anotherAddressOfTheSameFeedIsNoContinuation() {
        Lead same = new Lead(
                Lead.Source.DECLARED,
                HOME,
                Facts.seen("ann.test/index.xml 302 " + URL + " 200", Sketch.feed("Ann Lee [c b a]")));
        Evidence stale = evidence(Past.NONE, Facts.works(URL, Sketch.feed("Ann Lee [b a] age=800")));

        assertThat(Sketch.outcome(judge(stale.afterSearch(List.of(same))))).isEqualTo("keep stale");
    }

    @Test
    void aFeedThatDatesItsOldEntriesAnewIsNoMeasureOfAge() {
        Past.Reading reading =
                new Past.Reading(Sketch.feed("Ann Lee [b a] age=400"), Validators.NONE, false, Sketch.daysAgo(400));
        Lead newer = new Lead(
                Lead.Source.DECLARED, HOME, Facts.works("ann.test/index.xml", Sketch.feed("Ann Lee [c b] age=20")));
        Evidence frozen = evidence(Past.NONE.withReading(reading), Facts.works(URL, Sketch.feed("Ann Lee [b a]")));
        assertThat(Sketch.outcome(judge(frozen.afterSearch(List.of(newer)))))
                .isEqualTo("keep stale frozen goes_on_elsewhere");
    }
}
