package io.feedaudit.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.decision.DecisionsFile;
import io.feedaudit.history.History;
import io.feedaudit.report.ReportFolder;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.subscriptions.Listing;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.MovableClock;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void leavesNoFileAndSaysNothingThoughItsSampleLacksFeedsOfTheList(@TempDir Path out) {
        List<String> warnings = new ArrayList<>();
        String list = Bodies.opml(Bodies.outline("Blog", Facts.URL), Bodies.outline("Other", "https://other.test/"));
        Listing listing = ListFiles.parse("list.opml", list.getBytes(UTF_8), warnings::add);
        AuditJob.Output output = new AuditJob.Output(
                new DecisionsFile(out.resolve(DecisionsFile.NAME)), AuditJob.CLEANED, false, List.of(), warnings::add);

        try (ReportFolder folder = ReportFolder.open(out)) {
            AuditJob job = new AuditJob(null, null, Optional.of(new History(out)), folder, output, new MovableClock());
            List<Runnable> steps = new Rehearsal(job, listing).stepsFor(Facts.run(Facts.kept(Facts.URL)));
            steps.forEach(Runnable::run);
            assertThat(steps).isNotEmpty();
        }

        assertThat(out.toFile().list()).containsExactly(".lock");
        assertThat(warnings).isEmpty();
    }
}
