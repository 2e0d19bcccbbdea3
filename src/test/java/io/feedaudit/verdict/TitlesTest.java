package io.feedaudit.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitlesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            # one            | other           | same  | one inside the other | a word in common
            Ann's Blog       | ANN             | true  | ann                  | true
            Posts on Ann Lee | ann-lee         | true  | annlee               | true
            Anns Blog        | Ann’s blog      | true  |                      | true
            Ａｎｎ              | Ann             | true  | ann                  | true
            Blog             | Blog            | false |                      | true
            News             | RSS News        | false |                      | false
            Ann Lee          | Ann Lee at Work | false | annlee               | true
            Lee Ann          | Ann Lee at Work | false |                      | true
            Ann              | Annual Report   | false |                      | false
            Jo               | Jo at Work      | false |                      | true
            Joe at Work      | Joe             | false | joe                  | true
            Tech             | Tech of Tyres   | false |                      | false
            Tips for Cats    | Tyres for Cars  | false |                      | false
            X Files          | X Tyres         | false |                      | false
            阮一峰的博客           | 阮一峰             | true  | 阮一峰                  | true
            一峰               | 阮一峰的网络日志        | false | 一峰                   | true
            峰                | 阮一峰             | false |                      | false
            网络日志             | 轮胎商店            | false |                      | false
            """)
    void compared(String one, String other, boolean same, String inside, boolean shareAWord) {
        assertThat(Titles.same(one, other)).isEqualTo(same);
        assertThat(Titles.oneInsideTheOther(one, other)).isEqualTo(Optional.ofNullable(inside));
        assertThat(Titles.shareAWord(one, other)).isEqualTo(shareAWord);
    }

    @Test
    void missingTitlesHaveNothingInCommon() {
        assertThat(Titles.shareAWord("", "")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Java notes, java, true", "Open Stack, openstack, true", "JavaScript notes, java, false"})
    void mentions(String title, String word, boolean mentioned) {
        assertThat(Titles.mentions(title, word)).isEqualTo(mentioned);
    }

    @ParameterizedTest
    @CsvSource({"Ann Lee, true", "阮一峰, true", "admin, false"})
    void namesAPerson(String title, boolean person) {
        assertThat(Titles.namesAPerson(title)).isEqualTo(person);
    }
}
