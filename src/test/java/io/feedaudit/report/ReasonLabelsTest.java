package io.feedaudit.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.verdict.Reason;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReasonLabelsTest {
    @Test
    void everyReasonHasPlainWordsOfItsOwn() {
        assertThat(Stream.of(Reason.values()).map(reason -> ReasonLabels.BY_WORD.get(reason.word())))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }
}
