package io.feedaudit.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EscapesTest {
    @ParameterizedTest
    @CsvSource({
        "0x26, a&amp;z",
        "0x3C, a&lt;z",
        "0x3E, a&gt;z",
        "0x22, a&quot;z",
        "0x27, a&#39;z",
        "0x0A, a&#10;z",
        "0x1F, az",
        "0xD800, az",
        "0xFFFE, az",
        "0x20, a z",
        "0xD55C, a한z",
        "0x1F600, a😀z"
    })
    void aCharacterIsFitForMarkupAlsoAfterPlainText(int code, String escaped) {
        assertThat(Markup.escape("a" + Character.toString(code) + "z")).isEqualTo(escaped);
    }

    @ParameterizedTest
    @CsvSource({
        "0x1B, a z",
        "0x1F, a z",
        "0x7F, a z",
        "0x9B, a z",
        "0x202E, a z",
        "0x2066, a z",
        "0x7E, a~z",
        "0xE9, aéz"
    })
    void aLineHasNothingThatATerminalObeys(int code, String line) {
        assertThat(Plain.line("a" + Character.toString(code) + "z")).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Caf&eacute; &#x2019;&#36;1 &amp;lt; | Café ’$1 &lt;
    ?a=1&copy=2&reg                    | ?a=1&copy=2&reg
    &unknown; &notify; &#;             | &unknown; &notify; &#;
    """)
    void onlyWholeReferencesAreUnescaped(String written, String meant) {
        assertThat(Markup.unescape(written)).isEqualTo(meant);
    }
}
