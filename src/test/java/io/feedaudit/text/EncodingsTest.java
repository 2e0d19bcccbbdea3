package io.feedaudit.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {
    @ParameterizedTest
    @CsvSource({
        "20, 41 c3a9 ed959c f09f9880 41, UTF-8",
        "20, c280 dfbf e0a080 efbfbf f0908080 f48fbfbf, UTF-8",
        "20, a9 41, KOI8-R",
        "20, c3a9 a9, KOI8-R",
        "20, c3 41 a9, KOI8-R",
        "20, ed95 41, KOI8-R",
        "20, ed c3a9, KOI8-R",
        "20, f09f98 41, KOI8-R",
        "20, c1 81, KOI8-R",
        "20, f5 808080, KOI8-R",
        "20, ff 41, KOI8-R",
        "20, ed95, KOI8-R",
        "2000, ed95, UTF-8",
        "2000, f0, UTF-8",
        "2000, a9 ed95, KOI8-R"
    })
    void onlySoundUtf8OutranksALabelThoughALongTextMayEndInMidCharacter(int spaces, String ending, String expected) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        text.writeBytes(" ".repeat(spaces).getBytes(UTF_8));
        text.writeBytes(HexFormat.of().parseHex(ending.replace(" ", "")));

        assertThat(Encodings.detect(text.toByteArray(), "text/xml; charset=koi8-r")
                        .charset())
                .hasToString(expected);
    }
}
