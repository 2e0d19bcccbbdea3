package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Hop;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.Trace;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises a login, consent or captcha page in place of a feed, by the page itself or by the way there. */
public final class LoginPages {
    private static final Pattern GATE_HOST =
            Pattern.compile("(login|signin|sso|auth|accounts|consent|captcha)\\..+\\..+");
    private static final Pattern GATE_PATH = Pattern.compile(
            "(?i)/(wp-)?(log[_-]?[io]n|sign[_-]?in|sso|saml2?|oauth2?|authorize|consent|cookie[_-]?wall|captcha)(\\.\\w+)?(/|$)");

    /** Error pages, site searches and trackers quote the address too, but lead nobody back. */
    private static final Pattern NO_WAY_BACK =
            Pattern.compile("(?i)error|404|not.?found|missing|search|^utm_|^(q|s|query|ref|source|from_?site)$");

    private LoginPages() {}

    /** An error page is no wall, whatever forms its template has. */
    public static boolean standsIn(Observation seen) {
        int status = seen.trace().status();
        boolean errorPage = status == 404 || status == 410 || status >= 500;
        return !errorPage
                && seen.fault() == null
                && !seen.isPage(Page.Kind.PARKED)
                && (seen.isPage(Page.Kind.WALL) || liesOnTheWay(seen.trace()));
    }

    static boolean liesOnTheWay(Trace trace) {
        List<Address> way = trace.hops().stream().map(Hop::address).toList();
        for (int step = 1; step < way.size(); step++) {
            Address to = way.get(step);
            Address from = way.get(step - 1);
            if ((isGate(to) && !isGate(trace.start())) || carriesTheWayBack(to, from)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isGate(Address address) {
        return GATE_HOST.matcher(address.host()).matches()
                || GATE_PATH.matcher(address.path()).find();
    }

    private static boolean carriesTheWayBack(Address to, Address from) {
        String back = from.path().equals("/") ? from.host() + "/" : PercentEncoding.decode(from.path());
        return !NO_WAY_BACK.matcher(to.path()).find()
                && to.parameters().stream()
                        .filter(parameter -> !from.parameters().contains(parameter)
                                && !NO_WAY_BACK.matcher(parameter.getKey()).find())
                        .anyMatch(parameter ->
                                PercentEncoding.decode(parameter.getValue()).contains(back));
    }
}
