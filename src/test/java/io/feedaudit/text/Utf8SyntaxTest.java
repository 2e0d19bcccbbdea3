package io.feedaudit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Utf8SyntaxTest {
    private static final Pattern GRAMMAR = Pattern.compile(
            "([\\x00-\\x7F]|[\\xC2-\\xDF][\\x80-\\xBF]|[\\xE0-\\xEF][\\x80-\\xBF]{2}|[\\xF0-\\xF4][\\x80-\\xBF]{3})*+");
    private static final String[] CHARACTERS = {"a", "a", "é", "한", "😀"};

    @Test
    void agreesWithTheGrammarWhereverAByteIsChangedOrTheTextEnds() {
        Random random = new Random(7);
        int sound = 0;
        for (int round = 0; round < 100_000; round++) {
            byte[] text = IntStream.range(0, 1 + random.nextInt(12))
                    .mapToObj(n -> CHARACTERS[random.nextInt(CHARACTERS.length)])
                    .collect(Collectors.joining())
                    .getBytes(UTF_8);
            text[random.nextInt(text.length)] = (byte) random.nextInt(256);
            int length = text.length - random.nextInt(2);
            boolean expected =
                    GRAMMAR.matcher(new String(text, 0, length, ISO_8859_1)).matches();
            sound += expected ? 1 : 0;

            assertThat(Utf8Syntax.holds(text, length))
                    .as(() -> HexFormat.of().formatHex(text, 0, length))
                    .isEqualTo(expected);
        }
        assertThat(sound).isBetween(10_000, 90_000);
    }

    @Test
    void aLongTextIsCheckedToItsEnd() {
        byte[] text = "한".repeat(5000).getBytes(UTF_8);
        assertThat(Utf8Syntax.holds(text, text.length)).isTrue();

        text[text.length - 20] = 'a';
        assertThat(Utf8Syntax.holds(text, text.length)).isFalse();
    }
}
