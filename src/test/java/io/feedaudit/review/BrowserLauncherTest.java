package io.feedaudit.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BrowserLauncherTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Linux      | DISPLAY         | :0                    | xdg-open URL
    FreeBSD    | WAYLAND_DISPLAY | wayland-0             | xdg-open URL
    Linux      | TERM            | xterm                 | ''
    Mac OS X   | TERM            | xterm                 | open URL
    Windows 11 | OS              | Windows_NT            | rundll32 url.dll,FileProtocolHandler URL
    Linux      | BROWSER         | firefox --new-tab     | firefox --new-tab URL
    Mac OS X   | BROWSER         | chromium --app=%s -x  | chromium --app=URL -x
    """)
    void eachSystemHasItsOpener(String system, String name, String value, String command) {
        assertThat(String.join(" ", BrowserLauncher.command("URL", Map.of(name, value), system)))
                .isEqualTo(command);
    }

    @Test
    void aMissingBrowserIsOnlyAWarning() {
        List<String> warnings = new ArrayList<>();
        BrowserLauncher.open("URL", Map.of("BROWSER", "no-such-browser"), warnings::add);
        assertThat(warnings).containsExactly("cannot start no-such-browser; open the address yourself");
    }
}
