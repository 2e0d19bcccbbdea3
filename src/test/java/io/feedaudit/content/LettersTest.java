package io.feedaudit.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LettersTest {
    /** Histories hold hashes that were made with {@link Character}'s answers. */
    @Test
    void agreesWithJavaOnEveryCharacter() {
        assertThat(IntStream.rangeClosed(0, Character.MAX_VALUE).filter(code -> !agrees((char) code)))
                .isEmpty();
    }

    private static boolean agrees(char c) {
        return Letters.isLetter(c) == Character.isLetter(c)
                && Letters.isLetterOrDigit(c) == Character.isLetterOrDigit(c)
                && Letters.lowerCase(c) == Character.toLowerCase(c)
                && Letters.digit(c) == Character.digit(c, 10);
    }
}
