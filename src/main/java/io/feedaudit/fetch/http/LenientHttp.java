package io.feedaudit.fetch.http;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hc.client5.http.impl.io.DefaultHttpResponseParserFactory;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.core5.http.ContentLengthStrategy;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpMessage;
import org.apache.hc.core5.http.HttpVersion;
import org.apache.hc.core5.http.ParseException;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.impl.io.DefaultClassicHttpResponseFactory;
import org.apache.hc.core5.http.message.BasicHeader;
import org.apache.hc.core5.http.message.LazyLaxLineParser;
import org.apache.hc.core5.http.message.StatusLine;
import org.apache.hc.core5.util.CharArrayBuffer;

/**
 * Reads the answers that browsers and curl read, and HttpClient by itself refuses. It forgives a status line in another
 * case or version, a space before a header's colon, a line that is no header, and a length or a transfer coding that is
 * repeated or makes no sense.
 */
final class LenientHttp extends LazyLaxLineParser {
    private static final int LONGEST_HEADER = 32 * 1024;
    private static final int MOST_HEADERS = 256;
    private static final Pattern STATUS = Pattern.compile("(?i)\\s*+HTTP(?:/\\d(?:\\.\\d)?)?\\s++([1-9]\\d\\d)(?!\\d)");

    private LenientHttp() {}

    static ManagedHttpClientConnectionFactory connections() {
        Http1Config limits = Http1Config.custom()
                .setMaxLineLength(LONGEST_HEADER)
                .setMaxHeaderCount(MOST_HEADERS)
                .build();
        return ManagedHttpClientConnectionFactory.builder()
                .http1Config(limits)
                .responseParserFactory(new DefaultHttpResponseParserFactory(
                        limits, new LenientHttp(), DefaultClassicHttpResponseFactory.INSTANCE))
                .incomingContentLengthStrategy(LenientHttp::length)
                .build();
    }

    /** An odd one is taken for HTTP/1.0, so that its connection is not used again. */
    @Override
    public StatusLine parseStatusLine(CharArrayBuffer line) throws ParseException {
        Matcher status = STATUS.matcher(line);
        if (!status.lookingAt()) {
            return super.parseStatusLine(line);
        }
        boolean current = status.group().startsWith("HTTP/1.1");
        return new StatusLine(
                current ? HttpVersion.HTTP_1_1 : HttpVersion.HTTP_1_0, Integer.parseInt(status.group(1)), "");
    }

    @Override
    public Header parseHeader(CharArrayBuffer line) {
        try {
            return super.parseHeader(line);
        } catch (ParseException noHeader) {
            return new BasicHeader("Unreadable", "");
        }
    }

    /** Without one clear length, the body ends with the connection. */
    private static long length(HttpMessage answer) {
        if (values(answer, "Transfer-Encoding").contains("chunked")) {
            return ContentLengthStrategy.CHUNKED;
        }
        List<String> lengths = values(answer, "Content-Length");
        return lengths.size() == 1 && lengths.get(0).matches("\\d{1,18}")
                ? Long.parseLong(lengths.get(0))
                : ContentLengthStrategy.UNDEFINED;
    }

    private static List<String> values(HttpMessage answer, String name) {
        return Stream.of(answer.getHeaders(name))
                .flatMap(header -> Stream.of(header.getValue().split(",", -1)))
                .map(value -> value.strip().toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }
}
