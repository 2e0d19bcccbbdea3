package io.feedaudit.fetch;

import io.feedaudit.content.Content;
import io.feedaudit.content.Entry;
import io.feedaudit.content.Payload;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Outcome;
import io.feedaudit.evidence.Page;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.Causes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Boils an answer down to evidence. */
public final class Observations {
    private Observations() {}

    public static Observation of(FetchResult answer) {
        return of(answer, entry -> {});
    }

    public static Observation of(FetchResult answer, Consumer<Entry> listener) {
        Failure failure = answer.failure();
        if (failure == null) {
            return new Observation(answer.trace(), read(answer, listener));
        }
        // A redirect that leads nowhere may have the feed itself as its body.
        Outcome body = failure.fault() == Failure.Fault.BAD_REDIRECT ? read(answer, listener) : failure;
        return new Observation(answer.trace(), body instanceof Feed feed && feed.entries() > 0 ? feed : failure);
    }

    /** A 304 stands for the remembered feed. So does an unchanged body, if {@code reusable}. */
    public static Observation of(FetchResult answer, @Nullable Feed remembered, boolean reusable) {
        boolean unchanged = remembered != null
                && (answer.trace().status() == 304
                        || (reusable
                                && answer.succeeded()
                                && answer.body().interruption() == null
                                && payload(answer).hash() == remembered.bodyHash()));
        return remembered != null && unchanged ? new Observation(answer.trace(), remembered) : of(answer);
    }

    private static Outcome read(FetchResult answer, Consumer<Entry> listener) {
        if (answer.header("cf-mitigated").equalsIgnoreCase("challenge")
                || !answer.header("x-amzn-waf-action").isEmpty()) {
            return Page.of(Page.Kind.CHALLENGE);
        }
        Outcome outcome;
        try {
            outcome = Content.read(payload(answer), listener);
        } catch (RuntimeException | StackOverflowError parserFault) {
            // No answer may end the run, and a fault of ours must not count against the feed.
            return new Failure(
                    Failure.Fault.OUT_OF_REACH,
                    "this tool could not read the answer (" + Plain.cut(Causes.describe(parserFault), 100) + ")");
        }
        Failure interruption = answer.body().interruption();
        return interruption != null && answer.succeeded() && !(outcome instanceof Feed) ? interruption : outcome;
    }

    private static Payload payload(FetchResult answer) {
        Body body = answer.body();
        Failure interruption = body.interruption();
        // Our own deadline, like our own cap, is no fault of the feed.
        Payload.Ending ending = interruption != null && interruption.fault() != Failure.Fault.TIMEOUT
                ? Payload.Ending.BROKE_OFF
                : body.capped() || interruption != null ? Payload.Ending.CAPPED : Payload.Ending.WHOLE;
        return new Payload(
                body.bytes(),
                answer.header("Content-Type"),
                ending,
                answer.trace().end(),
                answer.trace().at());
    }
}
