package io.feedaudit.fetch;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Address;
import java.time.DateTimeException;
import java.util.stream.Collectors;
import org.apache.hc.client5.http.cookie.BasicCookieStore;
import org.apache.hc.client5.http.cookie.Cookie;
import org.apache.hc.client5.http.cookie.CookieOrigin;
import org.apache.hc.client5.http.cookie.CookieSpec;
import org.apache.hc.client5.http.cookie.MalformedCookieException;
import org.apache.hc.client5.http.impl.cookie.RFC6265CookieSpecFactory;
import org.apache.hc.core5.http.Header;

/** The cookies of one chain of redirects. */
final class ChainCookies {
    private static final int MOST = 50;
    private static final int LONGEST = 4096;
    private static final CookieSpec SPEC = new RFC6265CookieSpecFactory().create(null);

    private final BasicCookieStore store = new BasicCookieStore();

    void take(Address from, Header setCookie) {
        if (setCookie.getValue() == null
                || setCookie.getValue().length() > LONGEST
                || store.getCookies().size() >= MOST) {
            return;
        }
        try {
            for (Cookie cookie : SPEC.parse(setCookie, origin(from))) {
                SPEC.validate(cookie, origin(from));
                store.addCookie(cookie);
            }
        } catch (MalformedCookieException | IllegalArgumentException | DateTimeException expected) {
            // Browsers ignore a bad cookie too.
        }
    }

    /** The value of the Cookie header, or empty. */
    String header(Address to) {
        return store.getCookies().stream()
                .filter(cookie -> SPEC.match(cookie, origin(to)))
                .map(cookie -> cookie.getName() + "=" + requireNonNullElse(cookie.getValue(), ""))
                .collect(Collectors.joining("; "));
    }

    private static CookieOrigin origin(Address address) {
        return new CookieOrigin(address.host(), address.port(), address.path(), address.secure());
    }
}
