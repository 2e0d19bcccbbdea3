package io.feedaudit.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.feedaudit.testing.Facts;
import io.feedaudit.testing.RawServer;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiClientTest extends FetchTest {
    @Test
    void anAnswerThatIsDeclaredTooLongIsRefusedUnread() {
        assertThatThrownBy(() -> call(RawServer.says("HTTP/1.1 200 OK\r\nContent-Length: " + (90 << 20) + "\r\n\r\n[")))
                .isInstanceOf(UnavailableException.class)
                .hasMessageEndingWith("too large: more than 64 MiB");
    }

    @Test
    void anEndlessAnswerIsRefusedAtTheLimit() {
        String piece = " ".repeat(1 << 20);
        RawServer.Script endless = (head, client) -> {
            RawServer.send(client, "HTTP/1.1 200 OK\r\n\r\n");
            for (int n = 0; n < 90; n++) {
                RawServer.send(client, piece);
            }
        };
        assertThatThrownBy(() -> call(endless)).hasMessageEndingWith("too large: more than 64 MiB");
    }

    @Test
    void anArrayIsReadElementByElement() throws IOException {
        ApiClient.Response answer =
                call(RawServer.serves("{\"other\": [0], \"feeds\": [{\"id\": [1]}, \"b\" , 3, {}]}"));
        assertThat(answer.elements("/feeds", JsonNode::toString)).hasValue(List.of("{\"id\":[1]}", "\"b\"", "3", "{}"));
        assertThat(answer.elements("", JsonNode::toString)).isEmpty();
        assertThat(call(RawServer.serves("[{}, {")).elements("", JsonNode::toString))
                .isEmpty();
    }

    @Test
    void whatIsTooLargeForATreeMayStillBeStreamed() throws IOException {
        String element = "[" + "0,".repeat(30) + "0]";
        ApiClient.Response answer = call(RawServer.serves("[" + (element + ",").repeat(40_000) + element + "]"));
        assertThatThrownBy(answer::json).hasMessageContaining("too large");
        assertThat(answer.elements("", JsonNode::size).orElseThrow())
                .hasSize(40_001)
                .containsOnly(31);
    }

    @ParameterizedTest
    @CsvSource({"'0,', 100000 items", "' ', 1 MiB"})
    void anArrayHasLimitsToo(String filling, String limit) throws IOException {
        String inside = filling.repeat(1 << 20) + "0";
        ApiClient.Response answer =
                call(RawServer.serves("[" + (filling.isBlank() ? "[" + inside + "]" : inside) + "]"));
        assertThatThrownBy(() -> answer.elements("", JsonNode::size)).hasMessageContaining("more than " + limit);
    }

    private ApiClient.Response call(RawServer.Script script) throws IOException {
        try (RawServer server = new RawServer(script);
                ApiClient api = new ApiClient("the reader", Facts.address("http://a.test/"), network(PATIENT, web))) {
            web.route("a.test", server.port());
            return api.call("GET", "/feeds", Map.of(), null);
        }
    }
}
