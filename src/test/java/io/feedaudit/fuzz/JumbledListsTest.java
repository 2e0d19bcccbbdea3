package io.feedaudit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lines of real shapes in any order, which a fuzzer of bytes is slow to reach. In them, ~ is a line end and @ an address. */
class JumbledListsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "¦¦## T¦### [A](@)¦- [A](@)¦- A ([RSS](@), [Atom](@))¦  - Feed: @¦  - Web: @¦  - @¦```¦```~@~```¦  `@`¦> @¦> See @¦@¦Words [RSS](@) and [Atom](@).¦**[A](@)**¦    @¦N | RSS | URL~-|-|-¦| a | @ | @ |¦ | [x](@) [RSS](@) |¦a | b | c | @ | @¦<li><a href=\"@\">A</a></li>¦[two~lines](@)¦A~---",
                "- name: A¦- rss: @¦- url: @¦- @¦  atom: @¦  feed: @¦  mirror: @¦  feeds: [@, @]¦  headers: {A: b}¦  podcast:~    rss: @¦  # why¦!include: a.yml",
                "[DEFAULT]~active = no¦[feed.a]~url = @¦[feed.b]~url = @¦[feed.c]¦url = @¦active = True¦to = x¦# why¦"
            })
    void noEditLosesAnotherFeedAndUndoGivesTheBytesBack(String shapes) {
        List<String> lines = List.of(shapes.split("¦", -1));
        Random random = new Random(20261231);
        for (int list = 0; list < 120; list++) {
            String form = random.ints(2 + random.nextInt(9), 0, lines.size())
                    .mapToObj(lines::get)
                    .collect(Collectors.joining("\n"));
            String text = Pattern.compile("@")
                    .matcher(form.replace("~", "\n"))
                    .replaceAll(address -> "http://h" + random.nextInt(14) + ".test/"
                            + List.of("", "rss", "posts", "a.xml").get(random.nextInt(4)));
            assertThatCode(() -> ListsFuzzer.fuzzerTestOneInput(text.getBytes(UTF_8)))
                    .as(text)
                    .doesNotThrowAnyException();
        }
    }
}
