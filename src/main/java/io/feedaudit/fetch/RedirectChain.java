package io.feedaudit.fetch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Failure;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Reach;
import io.feedaudit.evidence.Span;
import io.feedaudit.evidence.Trace;
import io.feedaudit.evidence.Validators;
import io.feedaudit.fetch.http.Body;
import io.feedaudit.fetch.http.HopRequest;
import io.feedaudit.fetch.http.HopResponse;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.text.Plain;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.hc.core5.http.Header;
import org.jspecify.annotations.Nullable;

/** The state of one request on its way through redirects: what to send next, and when to stop. */
final class RedirectChain {
    private static final String ACCEPT = "application/atom+xml, application/rss+xml, application/feed+json, "
            + "application/rdf+xml, application/xml;q=0.9, text/xml;q=0.9, application/json;q=0.8, text/html;q=0.5, */*;q=0.3";
    private static final int LONGEST_LOCATION = 4096;
    private static final int LONGEST_VALIDATOR = 512;

    private final FetchRequest request;
    private final Network network;
    private final List<Hop> hops = new ArrayList<>(1);
    private final List<String> visits = new ArrayList<>(0);
    private @Nullable ChainCookies cookies;
    private Address current;
    private String cookie;
    private Reach reach;
    private Span span = new Span(0, 0);
    private long millis;
    private @Nullable Failure failure;

    RedirectChain(FetchRequest request, Network network) {
        this.request = request;
        this.network = network;
        this.current = request.address();
        this.reach = request.reach();
        this.cookie = cookieFor(current);
    }

    Address current() {
        return current;
    }

    Reach reach() {
        return reach;
    }

    HopRequest call() {
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put("Accept", ACCEPT);
        headers.put("Accept-Encoding", "gzip, deflate");
        headers.putAll(request.headers());
        if (request.address().sharesSecretsWith(current)) {
            headers.putAll(request.secrets());
        }
        if (!current.login().isEmpty()) {
            headers.put("Authorization", HopRequest.basic(current.decodedLogin()));
        }
        if (!cookie.isEmpty()) {
            headers.merge("Cookie", cookie, (own, chain) -> own + "; " + chain);
        }
        Validators known = validatorsSent();
        if (!known.etag().isEmpty()) {
            headers.put("If-None-Match", known.etag());
        }
        if (!known.lastModified().isEmpty()) {
            headers.put("If-Modified-Since", known.lastModified());
        }
        FetchRequest.Timing timing = request.timing();
        return new HopRequest(
                "GET",
                current,
                headers,
                null,
                reach,
                network.timeout().multipliedBy(timing.patience()),
                timing.fresh());
    }

    /** Takes the reply to {@link #call}, and returns whether another hop follows. */
    boolean advance(HopResponse reply, Span during) {
        span = during;
        long took = TimeUnit.NANOSECONDS.toMillis(during.to() - during.from());
        millis += took;
        if (reply.status() == 0) {
            failure = reply.failure();
            return false;
        }
        Hop hop = new Hop(
                current,
                reply.status(),
                took,
                reply.peer().local(),
                !cookie.isEmpty(),
                reply.peer().certificateExpiry());
        takeCookies(reply);
        hops.add(hop);
        if (!hop.redirects()) {
            return false;
        }
        boolean several = reply.status() == 300 && reply.headers("Location").size() > 1;
        Address next = several ? null : location(reply.header("Location"));
        if (next == null) {
            return stop("a redirect has no usable Location");
        }
        visits.add(current.withoutLogin() + " " + cookie);
        String nextCookie = cookieFor(next);
        if (visits.contains(next.withoutLogin() + " " + nextCookie)) {
            return stop("the redirects run in a circle");
        }
        if (hops.size() > network.maxRedirects()) {
            return stop("there are more than " + Plain.count(network.maxRedirects(), "redirect"));
        }
        current = next;
        cookie = nextCookie;
        reach = hop.reach();
        return true;
    }

    FetchResult end(HopResponse last, Body body, Instant at) {
        Validators sent = last.status() == 304 ? validatorsSent() : Validators.NONE;
        String etag = validator(last.header("ETag"), sent.etag());
        String modified = validator(last.header("Last-Modified"), sent.lastModified());
        Validators validators = etag.isEmpty() && modified.isEmpty()
                ? Validators.NONE
                : new Validators(current.withoutLogin(), etag, modified);
        String set = cookieFor(current);
        Trace.LastRequest ending = new Trace.LastRequest(
                last.peer().route(), span, set.isEmpty() ? "" : origin(current) + set, last.header("Date"));
        Trace trace = new Trace(
                request.address(), current, List.copyOf(hops), validators, last.asksForPause(), at, millis, ending);
        return new FetchResult(trace, failure, last, body);
    }

    private Validators validatorsSent() {
        Validators known = request.validators();
        return !known.isEmpty() && known.issuer().equals(current.withoutLogin()) ? known : Validators.NONE;
    }

    private static String validator(String given, String otherwise) {
        return given.isEmpty() || given.length() > LONGEST_VALIDATOR ? otherwise : given;
    }

    private void takeCookies(HopResponse reply) {
        for (Header header : reply.headers("Set-Cookie")) {
            cookies = cookies == null ? new ChainCookies() : cookies;
            cookies.take(current, header);
        }
    }

    /** Those that this chain has set, and those of the request's earlier ones that they do not replace. */
    private String cookieFor(Address to) {
        String own = cookies == null ? "" : cookies.header(to);
        if (request.cookie().isEmpty() || !request.cookie().startsWith(origin(to))) {
            return own;
        }
        Map<String, String> byName = new LinkedHashMap<>();
        for (String pair : (request.cookie().substring(origin(to).length()) + "; " + own).split("; ", -1)) {
            byName.put(pair.split("=", 2)[0], pair);
        }
        byName.remove("");
        return String.join("; ", byName.values());
    }

    private static String origin(Address address) {
        return address.withTarget("/").withoutLogin() + " ";
    }

    private @Nullable Address location(String header) {
        if (header.isBlank() || header.length() > LONGEST_LOCATION) {
            return null;
        }
        // A header arrives as one character a byte. Servers mean UTF-8; other bytes are passed back as they came.
        String text = new String(header.getBytes(ISO_8859_1), UTF_8);
        if (text.indexOf(0xFFFD) >= 0) {
            text = header.chars()
                    .mapToObj(c -> c < 128
                            ? Character.toString(c)
                            : "%" + Integer.toHexString(c).toUpperCase(Locale.ROOT))
                    .collect(Collectors.joining());
        }
        return current.redirect(text)
                .map(found -> found.withLoginOf(request.address()))
                .orElse(null);
    }

    private boolean stop(String why) {
        failure = new Failure(Failure.Fault.BAD_REDIRECT, why);
        return false;
    }
}
