package io.feedaudit.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Run;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.ZoneId;
import java.util.List;

/** The files of one run. */
public final class Reports {
    public static final String ALL_CSV = "feed_check_result.csv";
    public static final String DEAD_CSV = "dead_feeds.csv";
    public static final String HTML = "report.html";

    private final Run.Conclusive run;
    private final String startedAt;
    private final List<Row> rows;
    private final boolean excel;

    private interface Text {
        void writeTo(Writer out) throws IOException;
    }

    public Reports(Run.Conclusive run, ZoneId zone, boolean excel) {
        this.run = run;
        this.startedAt = Plain.time(run.at(), zone);
        this.rows = Row.of(run, zone);
        this.excel = excel;
    }

    /** Nothing is visible before {@link ReportFolder#publish}. */
    public void stage(ReportFolder folder, String cleanedName, byte[] cleanedList) {
        folder.stage(ALL_CSV, false, encoded(out -> Csv.write(rows, excel, out)));
        folder.stage(
                DEAD_CSV,
                false,
                encoded(out -> Csv.write(
                        rows.stream().filter(row -> row.verdict().isDead()).toList(), excel, out)));
        folder.stage(ResultJson.NAME, false, encoded(out -> ResultJson.write(startedAt, rows, out)));
        folder.stage(HTML, false, encoded(out -> HtmlReport.write(run, startedAt, rows, out)));
        folder.stage(cleanedName, true, out -> out.write(cleanedList));
    }

    private static ReportFolder.Contents encoded(Text text) {
        return stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            text.writeTo(out);
            out.flush();
        };
    }
}
