package io.feedaudit.diagnose;

import io.feedaudit.audit.schedule.FollowUps;
import io.feedaudit.fetch.FetchRequest;
import io.feedaudit.fetch.FetchResult;
import io.feedaudit.fetch.Fetcher;

/** Asks one address again and again, with both validators, as a polite reader does. */
final class Poller {
    private FetchRequest request;

    Poller(FetchRequest request) {
        this.request = request;
    }

    FetchResult poll(Fetcher fetcher) {
        FetchResult answer = fetcher.fetchNow(request);
        if (answer.trace().status() == 403) {
            FetchRequest asBrowser = request.withHeader("User-Agent", FollowUps.BROWSER);
            answer = fetcher.fetchNow(asBrowser);
            request = answer.trace().status() == 403 ? request : asBrowser;
        }
        return answer;
    }

    /** Only for an answer that was understood, or a 304 would vouch for a broken one. */
    void remember(FetchResult answer) {
        request = request.ifChanged(answer.trace().validators());
    }

    /** For an address that was given without a scheme. */
    void switchScheme() {
        request = request.at(request.address().twin());
    }
}
