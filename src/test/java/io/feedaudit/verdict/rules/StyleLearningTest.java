package io.feedaudit.verdict.rules;

import static io.feedaudit.testing.Facts.NOW;
import static io.feedaudit.testing.Facts.URL;
import static io.feedaudit.testing.Facts.answers;
import static io.feedaudit.testing.Facts.evidence;
import static io.feedaudit.testing.Facts.judge;
import static io.feedaudit.testing.Sketch.daysAgo;
import static io.feedaudit.testing.Sketch.feed;
import static io.feedaudit.testing.Sketch.tries;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Attempt;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.RequestStyle;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.Validators;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleLearningTest {
    private static final RequestStyle LOOK = new RequestStyle(true, true, "pass=1", false);
    private static final RequestStyle PATIENT = new RequestStyle(false, false, "", true);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # address              | first attempt | history has validators | browser | unconditional | cookie
            blog.test/feed         | 406           | false                  | true    | false         | pass=1
            blog.test/feed         | 500           | true                   | true    | true          | pass=1
            blog.test/feed         | BROKEN        | true                   | true    | false         | pass=1
            blog.test/feed         | 502           | true                   | false   | false         | ""
            blog.test/feed         | REFUSED       | true                   | false   | false         | ""
            me:pw@blog.test/feed   | 406           | false                  | true    | false         | ""
            blog.test/feed?token=T | 406           | false                  | true    | false         | ""
            """)
    void aLookThatWorksTeaches(
            String url, String failure, boolean validators, boolean browser, boolean unconditional, String cookie) {
        Past past = Facts.past(
                Past.Streak.NONE,
                NOW,
                new Past.Reading(
                        feed("Ann"), validators ? new Validators(url, "v1", "") : Validators.NONE, false, Facts.NOW),
                "o",
                5);

        assertThat(learned(
                                evidence(past, Sketch.seen(url, failure)),
                                Attempt.Kind.LAST_LOOK,
                                LOOK,
                                Sketch.seen(url, "feed"))
                        .needs())
                .isEqualTo(new RequestStyle(browser, unconditional, cookie, false));
    }

    @Test
    void aCookieBesideTheReadersOwnIsNotKept() {
        Subscription subscription =
                Subscription.of(URL).withReader(new ReaderSettings("me:pw", "", "", false, false, 0, false, false));

        assertThat(learned(
                                evidence(subscription, Past.NONE, answers(URL, 406)),
                                Attempt.Kind.LAST_LOOK,
                                LOOK,
                                Sketch.seen(URL, "feed"))
                        .needs()
                        .cookie())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1000, true", "999, false"})
    void patienceIsKeptOnlyForASlowFeed(long millis, boolean patient) {
        Observation slow = Sketch.changed(Sketch.seen(URL, "feed"), false, millis, false);

        assertThat(learned(
                        evidence(Past.NONE, tries(URL, "TIMEOUT")),
                        Attempt.Kind.PATIENT_LOOK,
                        new RequestStyle(true, true, "", true),
                        slow))
                .isEqualTo(new Past.LearnedStyle(new RequestStyle(true, false, "", patient), NOW));
    }

    @Test
    void aHabitThatServesKeepsItsAge() {
        Past.LearnedStyle learned = new Past.LearnedStyle(LOOK, daysAgo(20));
        Evidence unasked = new Evidence(Subscription.of(URL), with(learned), List.of());

        assertThat(learned(unasked, Attempt.Kind.FIRST, LOOK, Sketch.seen(URL, "feed")))
                .isEqualTo(learned);
        assertThat(learned(unasked, Attempt.Kind.FIRST, RequestStyle.NONE, Sketch.seen(URL, "feed")))
                .isEqualTo(Past.LearnedStyle.NONE);
    }

    @Test
    void afterAMonthOnlyPatienceIsLeft() {
        RequestStyle all = new RequestStyle(true, true, "pass=1", true);

        assertThat(StyleLearning.usual(with(new Past.LearnedStyle(all, daysAgo(29))), NOW))
                .isEqualTo(all);
        assertThat(StyleLearning.usual(with(new Past.LearnedStyle(all, daysAgo(30))), NOW))
                .isEqualTo(PATIENT);
    }

    private static Past with(Past.LearnedStyle learned) {
        return new Past(Past.Streak.NONE, NOW, null, "o", 5, null, learned, Past.Background.NONE);
    }

    private static Past.LearnedStyle learned(Evidence before, Attempt.Kind kind, RequestStyle style, Observation seen) {
        return judge(before.plus(new Attempt(kind, style, seen, Attempt.Testimony.NOT_HEARD)))
                .next()
                .learned();
    }
}
