package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.diagnose.crawl.BotCheck;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyBotTest extends CommandTest {
    private static final String RANGES = "http://index.test/ccbot.json";

    @ParameterizedTest
    @CsvSource({
        "192.0.2.7, a.crawl.commoncrawl.org, 192.0.2.7, true",
        "192.0.2.7, a.crawl.commoncrawl.org, 192.0.2.8, false",
        "192.0.2.7, a.crawl.commoncrawl.org.evil.test, 192.0.2.7, false",
        "192.0.2.7, notcrawl.commoncrawl.org, 192.0.2.7, false",
        "192.0.2.7, 192.0.2.7, 192.0.2.7, false",
        "::ffff:192.0.2.7, a.crawl.commoncrawl.org, 192.0.2.7, true",
        "[3FFF::7], a.crawl.commoncrawl.org., 3fff:0:0:0:0:0:0:7, true",
        "3fff::7, a.crawl.commoncrawl.org, 3fff::8, false"
    })
    void aNameProvesItOnlyIfItLeadsBack(String ip, String reverse, String forward, boolean genuine) {
        Diagnosis account = BotCheck.of(
                ip,
                address -> reverse,
                (host, port) -> List.of(new InetSocketAddress(forward, port)),
                address -> Optional.empty());
        assertThat(account.json().path("ccbot").asBoolean()).isEqualTo(genuine);
    }

    @ParameterizedTest
    @CsvSource({"3fff:0:0:b0::, true", "3fff:0:0:bf::9, true", "3fff:0:0:c0::, false", "3fff:0:0:af::9, false"})
    void anIpv6AddressWithoutANameIsLookedForInThePublishedRanges(String ip, boolean genuine) throws IOException {
        web.serve(RANGES, okJson("""
                {"prefixes": [{"ipv4Prefix": "192.0.2.0/29"}, {"ipv6Prefix": "3fff:0:0:b0::/60"}]}"""));
        assertThat(verify(ip).json().toString())
                .endsWith("\"name\":null,\"ccbot\":"
                        + (genuine ? "true,\"range\":\"3fff:0:0:b0::/60\"}" : "false,\"range\":null}"));
    }

    @ParameterizedTest
    @CsvSource({
        "404, '', answers 404",
        "200, <html>, no IPv6 range",
        "200, '{\"ipv6Prefix\": \"3fff::/200\"}', malformed"
    })
    void withoutTheRangesThereIsNoVerdict(int status, String body, String cause) {
        web.serve(RANGES, status(status).withBody(body));
        Result result = verify("3fff::7");
        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.err()).contains("cannot tell", cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.7", "::1", "fd00::7", "2001:db8::7"})
    void otherAddressesNeedNoRanges(String ip) throws IOException {
        assertThat(verify(ip).json().path("ccbot").toString()).isEqualTo("false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "192.0.2", "3fff::7::1", "3fff::/20", "192.0.2.7:80", ""})
    void anythingButAnAddressIsRefused(String text) {
        Result result = verify(text);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("IPv4 or IPv6 address");
    }

    private Result verify(String ip) {
        return run("crawl", "--verify-bot", ip, "--index", "http://index.test", "--json");
    }
}
