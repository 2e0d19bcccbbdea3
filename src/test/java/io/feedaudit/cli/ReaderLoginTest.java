package io.feedaudit.cli;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.cli.MockReader.Program;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The address and the login of a Google Reader API, as users give them. */
class ReaderLoginTest extends MockReaderTest {
    @ParameterizedTest
    @CsvSource({"FRESHRSS, '', false", "FRESHRSS, /i/?a=normal, false", "FRESHRSS, /api/, true", "COMMAFEED, /, false"})
    void aServersPlainAddressIsEnoughAndSharesTheJournal(Program program, String path, boolean byToken)
            throws IOException {
        start(program);
        if (byToken) {
            environment.put("FEED_AUDIT_READER_TOKEN", "ann/1");
        }
        reader.add(web.serve(A, status(410)), "Mine", "Tech");
        finished(runHere("--greader", SERVER + path, "--no-discover"));
        apply(false);
        assertThat(reader.inUse()).containsExactly(STEADY);

        finished(runHere("apply", "--greader", SERVER + program.path, "--undo", "--yes"));

        assertThat(reader.inUse()).containsExactly(STEADY, A);
    }

    @ParameterizedTest
    @CsvSource({"FRESHRSS, ''", "FRESHRSS, /api/greader.php", "COMMAFEED, ''"})
    void theWebsitesPasswordIsNamedAsTheCause(Program program, String path) throws IOException {
        start(program);
        environment.put("FEED_AUDIT_READER_PASSWORD", "for-the-web");

        assertThat(refusalAt(path))
                .contains("the API's password, not the website's")
                .doesNotContain("for-the-web");
    }

    @Test
    void anApiThatIsSwitchedOffIsNamedAsTheCause() throws IOException {
        start(Program.FRESHRSS);
        reader.apiEnabled = false;

        assertThat(refusalAt("")).contains("API is switched off");
    }

    @Test
    void anAddressWithoutAnApiIsNamedAsTheCause() throws IOException {
        start(Program.FRESHRSS);

        assertThat(refusalAt("/blog"))
                .contains(
                        SERVER + "/blog: no Google Reader API answers there", "CommaFeed needs version 7.3.0 or newer");
    }

    private String refusalAt(String path) {
        Result result = runHere("--greader", SERVER + path);
        assertThat(result.exit()).isEqualTo(4);
        return result.err();
    }
}
