package io.feedaudit.diagnose.crawl;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;

/** The server of Common Crawl's WARC files, where each capture is a range of bytes that is gzipped by itself. */
final class CrawlArchive {
    /** The index names the file, and must not lead the request out of the user's base address. */
    private static final Pattern PATH_SEGMENT = Pattern.compile("\\w[\\w.=+~-]*");

    private static final Pattern COUNT = Pattern.compile("\\d{1,15}");

    private CrawlArchive() {}

    /** The exception's message is a clause for a person. */
    static StoredPage read(Capture capture, Address base, CrawlAccess access) throws IOException {
        String filename = capture.field("filename");
        long offset = count(capture.field("offset"));
        long length = count(capture.field("length"));
        if (offset < 0
                || length < 1
                || !Arrays.stream(filename.split("/", -1)).allMatch(PATH_SEGMENT.asMatchPredicate())) {
            throw new IOException("the index gives no usable filename, offset and length");
        }
        try (CrawlServer server = access.open(base, 0)) {
            FetchResult answer = server.ask(FetchRequest.listed(server.file(filename))
                    .withHeader("Range", "bytes=" + offset + "-" + (offset + length - 1))
                    .withHeader("Accept-Encoding", "identity"));
            String problem = CrawlServer.problem(answer);
            if (problem != null) {
                throw new IOException(problem);
            }
            // Any other part of the file is somebody else's page.
            String range = answer.header("Content-Range");
            if (answer.trace().status() != 206 || !(range.isEmpty() || range.startsWith("bytes " + offset + "-"))) {
                throw new IOException("the server does not send the range that was asked for");
            }
            return StoredPage.of(answer.body(), access.network().maxBody());
        }
    }

    private static long count(String digits) {
        return COUNT.matcher(digits).matches() ? Long.parseLong(digits) : -1;
    }
}
