package io.feedaudit.apply.reader.api;

import io.feedaudit.fetch.ApiClient;
import io.feedaudit.trouble.UnavailableException;
import java.util.Set;
import java.util.function.Supplier;

/** A call that adds a feed got no answer from the reader, which may have added it all the same. */
public final class UnansweredException extends RuntimeException {
    /** What a proxy in front of the reader says when it stops waiting. */
    private static final Set<Integer> GAVE_UP = Set.of(502, 504, 524);

    private UnansweredException(UnavailableException cause) {
        super(cause.getMessage(), cause);
    }

    static ApiClient.Response unlessAnswered(ApiClient api, Supplier<ApiClient.Response> call) {
        try {
            ApiClient.Response answer = call.get();
            if (GAVE_UP.contains(answer.status())) {
                throw api.refusal(answer, "");
            }
            return answer;
        } catch (UnavailableException cutOff) {
            throw new UnansweredException(cutOff);
        }
    }
}
