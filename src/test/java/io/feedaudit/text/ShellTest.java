package io.feedaudit.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellTest {
    @Test
    void eachShellGetsItsOwnQuotes() {
        assertThat(Shell.quote("http://a.test/feed", false)).isEqualTo("http://a.test/feed");
        assertThat(Shell.quote("it's $HOME", false)).isEqualTo("'it'\\''s $HOME'");
        assertThat(Shell.quote("C:\\tools\\feed-audit.cmd", true)).isEqualTo("C:\\tools\\feed-audit.cmd");
        assertThat(Shell.quote("http://a.test/?a&\"b", true)).isEqualTo("\"http://a.test/?a&%22b\"");
    }
}
