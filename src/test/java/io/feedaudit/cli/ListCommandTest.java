package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.lists.ListSources;
import io.feedaudit.testing.Bodies;
import io.feedaudit.testing.Web;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListCommandTest extends CommandTest {
    @Test
    void columnChoosesByHeaderOrLetter() {
        input = "Name,Link A,Link B\nAnn,http://a.test/x,http://a.test/y\n";

        assertThat(run("list", "-", "--urls", "--column", "link b").out()).isEqualTo("http://a.test/y\n");
        assertThat(run("list", "-", "--urls", "--column", "B").out()).isEqualTo("http://a.test/x\n");
        assertThat(run("list", "-", "--column", "RSS").err()).contains("no column \"RSS\"", "\"Link A\"");
    }

    @Test
    void urlsPrintsAPasswordOnlyWhenAsked() {
        input = "http://b.test/\nhttp://ann:secret@a.test/feed\n";
        Result refused = run("list", "-", "--urls");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.out() + refused.err())
                .contains("standard input:2", "--with-passwords")
                .doesNotContain("secret", "b.test");
        assertThat(run("list", "-", "--urls", "--with-passwords").out()).isEqualTo(input);
    }

    @Test
    void aListAtAnAddressIsFetchedAndItsRelativeAddressesAreResolved() {
        web.serve("http://lists.test/old", Web.redirect(302, "/a/ours.opml"));
        web.serve(
                "http://lists.test/a/ours.opml",
                ok(Bodies.opml(
                        Bodies.outline("A", "feed.xml"),
                        Bodies.outline("B", "/b"),
                        Bodies.outline("C", "c.test/rss"))));

        assertThat(run("list", "http://lists.test/old", "--urls").out())
                .isEqualTo("http://lists.test/a/feed.xml\nhttp://lists.test/b\nc.test/rss\n");
    }

    @Test
    void aFeedsOwnAddressIsAListOfOne() {
        assertThat(run("list", feedAt("http://a.test/feed", "Blog"), "--urls").out())
                .isEqualTo("http://a.test/feed\n");
    }

    @Test
    void noMessageShowsTheSecretsOfAListsAddress() {
        web.serve("http://lists.test/sesame/page?k=sesame", ok(Bodies.page("Log in")));
        web.serve("http://lists.test/sesame/warns?k=sesame", ok("words\nhttp://a.test/\n"));

        for (String name : List.of("page", "warns", "missing")) {
            assertThat(run("list", "http://ann:sesame@lists.test/sesame/" + name + "?k=sesame")
                            .err())
                    .contains("http://lists.test/.../" + name)
                    .doesNotContain("sesame");
        }
    }

    @Test
    void whatAPublicListNamesStaysPublicAndATooLargeOneIsRefused() {
        Function<byte[], List<Subscription>> serving = bytes -> ListFiles.feedsIn(
                "http://lists.test/a",
                new ListSources(
                        InputStream.nullInputStream(),
                        "",
                        address -> new ListSources.Download(ByteBuffer.wrap(bytes), address, Reach.PUBLIC_ONLY)));

        assertThat(serving.apply("http://a.test/\n".getBytes(UTF_8)))
                .map(Subscription::reach)
                .containsExactly(Reach.PUBLIC_ONLY);
        assertThatThrownBy(() -> serving.apply(new byte[12_000_001])).hasMessageContaining("larger than 12 MB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "user-agent\u00A0=\u00A0Link\u00A0B\u00A0",
                "user-agent = “Link B”  # the “right” one",
                "–user-agent: ‘Link B’\u200B",
                "user-agent = „Link B“"
            })
    void aPastedConfigValueMeansWhatItSeemsTo(String line) throws IOException {
        Path config = Files.writeString(folder.resolve("my.conf"), line);
        web.serve("http://lists.test/a", ok("http://a.test/\n"));

        assertThat(run("list", "http://lists.test/a", "--config", config.toString())
                        .exit())
                .isZero();
        assertThat(web.requests())
                .map(request -> request.getHeader("User-Agent"))
                .containsExactly("Link B");
    }
}
