package io.feedaudit.lists.opml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.testing.Bodies;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportedSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    frss:cssFullContent='main'                                       | ``    | ``   | ``     | false
    frss:CURLOPT_COOKIE='a=1' frss:CURLOPT_USERAGENT='Mine/1'        | ``    | a=1  | Mine/1 | false
    frss:CURLOPT_COOKIE='a&#10;b'                                    | ``    | a b  | ``     | false
    frss:CURLOPT_HTTPHEADER='Cookie: a=1&#10;User-Agent: Mine/1'     | ``    | a=1  | Mine/1 | false
    frss:CURLOPT_HTTPHEADER='Authorization: Basic YW5uOnB3'          | ann:pw| ``   | ``     | false
    frss:CURLOPT_HTTPHEADER='Authorization: Bearer x'                | ``    | ``   | ``     | true
    frss:CURLOPT_PROXY='proxy.test:1080' frss:CURLOPT_PROXYTYPE='7'  | ``    | ``   | ``     | true
    frss:CURLOPT_PROXY='proxy.test:1080' frss:CURLOPT_PROXYTYPE='-1' | ``    | ``   | ``     | false
    frss:CURLOPT_POST='1'                                            | ``    | ``   | ``     | true
    frss:CURLOPT_POST='0'                                            | ``    | ``   | ``     | false
    miniflux:userAgent='Mine/1'                                      | ``    | ``   | Mine/1 | false
    miniflux:fetchViaProxy='true'                                    | ``    | ``   | ``     | true
    miniflux:allowSelfSignedCertificates='true'                      | ``    | ``   | ``     | true
    """)
    void readsHowTheReaderFetches(String attributes, String login, String cookie, String userAgent, boolean ownRoute) {
        assertThat(settings(attributes))
                .extracting(
                        ReaderSettings::login,
                        ReaderSettings::cookie,
                        ReaderSettings::userAgent,
                        ReaderSettings::ownRoute)
                .containsExactly(login, cookie, userAgent, ownRoute);
    }

    private static ReaderSettings settings(String attributes) {
        byte[] export = Bodies.opml("<outline xmlUrl='http://a.test/' " + attributes + "/>")
                .getBytes(UTF_8);
        return ListFiles.inOpml(export).get(0).reader();
    }
}
