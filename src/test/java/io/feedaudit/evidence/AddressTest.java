package io.feedaudit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.testing.Facts;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
    HTTP://Blog.Test:80                 -> http://blog.test/
    blog.test/feed                      -> https://blog.test/feed
    blog.test:8080/feed                 -> https://blog.test:8080/feed
    //blog.test/feed                    -> https://blog.test/feed
    feed://blog.test/rss                -> http://blog.test/rss
    feed:https://blog.test/rss          -> https://blog.test/rss
    itpc://blog.test/rss                -> http://blog.test/rss
    http://blog.test/my feed|x?q=100%   -> http://blog.test/my%20feed%7Cx?q=100%25
    http://blog.test/a%20b#part         -> http://blog.test/a%20b#part
    http://blog.test/한글               -> http://blog.test/%ED%95%9C%EA%B8%80
    http://bücher.test/                 -> http://xn--bcher-kva.test/
    http://faß.test/                    -> http://xn--fa-hia.test/
    https://my_blog.test/               -> https://my_blog.test/
    http://blog.test//a/../b/./c        -> http://blog.test//b/c
    http://[::1]:8080/                  -> http://[::1]:8080/
    http://ann:p@ss@blog.test/          -> http://ann:p%40ss@blog.test/
    """)
    void readsWhatABrowserReads(String written, String wire) {
        assertThat(Facts.address(written).withPassword()).isEqualTo(wire);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "word",
                "/a/path",
                "file:///etc/hosts",
                "exec:~/bin/feed",
                "query:Unread:unread = \"yes\"",
                "mailto:ann@blog.test",
                "javascript:alert(1)",
                "http://",
                "http://a b/",
                "http://blog.test:99999/"
            })
    void refusesWhatIsNoWebAddress(String written) {
        assertThat(Address.parse(written)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
    ?page=2              -> https://ann:pw@blog.test/a/feed?page=2
    ../rss               -> https://ann:pw@blog.test/rss
    /x y                 -> https://ann:pw@blog.test/x%20y
    https://blog.test/b  -> https://ann:pw@blog.test/b
    //other.test/rss     -> https://other.test/rss
    http://blog.test/b   -> http://blog.test/b
    https://blog.test:8/ -> https://blog.test:8/
    """)
    void aLoginFollowsLinksOnlyWithinItsOrigin(String link, String expected) {
        assertThat(Facts.address("https://ann:pw@blog.test/a/feed?page=1")
                        .resolve(link)
                        .map(Address::withPassword))
                .contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
    https://ann:secret@blog.test/feed -> https://ann:***@blog.test/feed
    ann:secret@blog.test/feed         -> ann:***@blog.test/feed
    https://ann:se/cret@blog.test/    -> https://ann:***@blog.test/
    ftp://ann:secret@blog.test/       -> ftp://ann:***@blog.test/
    https://blog.test:8080/@ann       -> https://blog.test:8080/@ann
    https://blog.test/@ann.rss        -> https://blog.test/@ann.rss
    """)
    void hidesPasswordsAndNothingElse(String written, String shown) {
        assertThat(Subscription.of(written).shownUrl()).isEqualTo(shown);
    }
}
