package io.feedaudit.report;

import static java.util.Map.entry;

import java.util.Map;

/** Each reason in the few words that fit on a tag. By word, since a stored result may come from another release. */
public final class ReasonLabels {
    public static final Map<String, String> BY_WORD = Map.ofEntries(
            entry("ok", "Works"),
            entry("came_back", "Came back"),
            entry("ended", "Has ended"),
            entry("moved", "Moved"),
            entry("announced", "Names a new address"),
            entry("rediscovered", "Found elsewhere"),
            entry("doubtful_move", "Doubtful move"),
            entry("taken_over", "Taken over"),
            entry("stale", "Gone quiet"),
            entry("empty", "No posts"),
            entry("malformed", "Works, with errors"),
            entry("temporary_redirect", "Redirected for now"),
            entry("gone", "Removed for good"),
            entry("not_found", "Not found"),
            entry("no_such_host", "Site no longer exists"),
            entry("unreachable", "Cannot be reached"),
            entry("parked", "Domain is parked"),
            entry("timeout", "No answer in time"),
            entry("server_error", "Server error"),
            entry("tls_error", "No secure connection"),
            entry("not_a_feed", "Not a feed"),
            entry("bad_redirect", "Broken redirect"),
            entry("blocked", "Check was blocked"),
            entry("rate_limited", "Asked to slow down"),
            entry("robots", "Closed to robots"),
            entry("invalid_url", "Not a web address"));

    private ReasonLabels() {}
}
