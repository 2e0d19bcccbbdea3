package io.feedaudit.review;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.trouble.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page posts.
 *
 * @param startedAt the audit that the page shows, in seconds since 1970
 * @param to another address than the one offered
 */
record PageRequest(
        long startedAt,
        String decision,
        List<FeedKey> feeds,
        @Nullable String to) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static PageRequest read(InputStream body) throws IOException {
        try {
            JsonNode request = JSON.readTree(body);
            return new PageRequest(
                    request.path("startedAt").asLong(),
                    request.path("decision").asText(),
                    request.path("urls")
                            .valueStream()
                            .map(url -> new FeedKey(url.asText()))
                            .toList(),
                    request.path("to").textValue());
        } catch (JacksonException broken) {
            throw new BadInputException("the request is not JSON");
        }
    }
}
