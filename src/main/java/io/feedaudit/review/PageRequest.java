package io.feedaudit.review;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.feedaudit.result.AuditResult;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page posts. Each request has only some of it.
 *
 * @param startedAt the audit that the page shows, in seconds since 1970
 * @param to another address than the one offered
 * @param sweep the filters chose the feeds
 * @param duplicates they were chosen as duplicates, so one copy of each stays
 * @param step the choice to undo; 0 for none
 * @param folder where the feed was ticked off, or is no longer
 */
record PageRequest(
        long startedAt,
        String decision,
        List<String> urls,
        @Nullable String to,
        boolean sweep,
        boolean duplicates,
        int step,
        String folder,
        boolean ticked) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static PageRequest read(InputStream body) throws IOException {
        try {
            JsonNode request = JSON.readTree(body);
            return new PageRequest(
                    request.path("startedAt").asLong(),
                    request.path("decision").asText(),
                    request.path("urls").valueStream().map(JsonNode::asText).toList(),
                    request.path("to").textValue(),
                    request.path("sweep").asBoolean(),
                    request.path("duplicates").asBoolean(),
                    request.path("step").asInt(),
                    request.path("folder").asText(),
                    request.path("ticked").asBoolean());
        } catch (JacksonException broken) {
            throw new BadInputException("the request is not JSON");
        }
    }

    /** Null to clear the decisions. */
    @Nullable
    Action action() {
        return switch (decision) {
            case "keep" -> Action.KEEP;
            case "drop" -> Action.DROP;
            case "replace" -> Action.REPLACE;
            case "clear" -> null;
            default -> throw new BadInputException("a decision is keep, drop, replace or clear");
        };
    }

    String onlyUrl() {
        if (urls.size() != 1) {
            throw new BadInputException("that goes with only one feed");
        }
        return urls.get(0);
    }

    /** The feed, and what was typed as its other address. */
    List<String> entry() {
        return List.of(onlyUrl(), String.valueOf(to));
    }

    /** A newer audit may suggest another address than the one that the user is looking at. */
    void requireShows(AuditResult result) {
        if (result.startedAt().toEpochSecond() != startedAt) {
            throw new BadInputException("a newer audit has finished; reload the page to see it");
        }
    }
}
