package io.feedaudit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.verdict.Reason;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void tellsThePhasesApartWithinALine() {
        StringWriter shown = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(shown))) {
            bar.expect(4);
            bar.done(Reason.OK);
            assertThat(bar.line()).contains("1/4 checked, 0 failing, about");
            bar.searching(1);
            assertThat(bar.line()).endsWith("1/4 checked, 0 failing, searching 1 site");
            bar.waiting("taking a last look ".repeat(9));
            assertThat(bar.line()).contains("1/4, taking a last look").hasSizeLessThan(80);
            bar.waiting("");
            bar.searching(1);
            bar.searching(1);
            bar.searching(-1);
            bar.done(Reason.NOT_FOUND);
            assertThat(bar.line()).endsWith("1/3 sites searched for a new address");
        }
        assertThat(shown.toString()).endsWith("\r\u001B[K");
    }
}
