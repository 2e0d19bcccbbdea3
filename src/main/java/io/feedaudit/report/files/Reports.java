package io.feedaudit.report.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.MustacheException;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.ByHand;
import io.feedaudit.report.page.HtmlReport;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.Draft;
import io.feedaudit.store.StagedFiles;
import io.feedaudit.store.Store;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/** The files of one run. */
public final class Reports {
    public static final String ALL_CSV = "feed_check_result.csv";
    public static final String DEAD_CSV = "dead_feeds.csv";

    public static final String HTML = "report.html";
    public static final String MARKDOWN = "summary.md";

    private interface Text {
        void writeTo(Writer out) throws IOException;
    }

    private Reports() {}

    /** Those that show addresses in full are their owner's only, if one has a token. */
    static void stage(StagedFiles files, Path folder, AuditResult result, List<ByHand.Removal> removals) {
        boolean excel = result.invocation().excel();
        boolean secret = result.holdsToken();
        files.stage(ALL_CSV, secret, encoded(out -> new Csv(out, excel).feeds(result.rows(), cell -> cell)));
        files.stage(
                DEAD_CSV, secret, encoded(out -> new Csv(out, excel).feeds(result.where(Row::isDead), cell -> cell)));
        files.stage(ByHand.TO_REMOVE, secret, encoded(out -> new Csv(out, excel).removals(removals)));
        files.stage(MARKDOWN, false, encoded(out -> MarkdownSummary.write(result, folder, out)));
        files.stage(Store.RESULT, secret, encoded(out -> ResultJson.write(result, out)));
        files.stage(HTML, secret, encoded(out -> HtmlReport.write(result, folder, out)));
    }

    /** {@code dead_feeds.csv} for sending away: without tokens, and for a spreadsheet. */
    public static byte[] attachment(AuditResult result) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            encoded(out -> new Csv(out, true).feeds(result.where(Row::isDead), TokenMask::mask))
                    .writeTo(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private static Draft.Contents encoded(Text text) {
        return stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
            try {
                text.writeTo(out);
            } catch (MustacheException failed) {
                throw new IOException(failed);
            }
            out.flush();
        };
    }
}
