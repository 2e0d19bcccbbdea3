package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Titles;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one test that every new address has to pass, whether a redirect, an announcement or a search led to it. */
public final class ObjectionRules {
    private static final Pattern SIGNING = Pattern.compile(
            "(?i)(x-(amz|goog|oss)-)?(expires|signature)|exp|expiry|sig|se|key-pair-id|hdnts|hdnea|__token__|token-time|valid_?until");
    private static final Pattern PATH_TOKEN =
            Pattern.compile("/(?=[\\w-]*\\d)(?=[\\w-]*[A-Za-z])[\\w-]{16,}+(?![^/.])");

    /** Engines differ in the zone, and in whether they give a time at all. */
    private static final Duration DATE_SLACK = Duration.ofDays(1);

    private static final int SHORTEST_NAME = 3;

    private final OldFeed old;
    private final Candidate candidate;

    private ObjectionRules(OldFeed old, Candidate candidate) {
        this.old = old;
        this.candidate = candidate;
    }

    /** None if the candidate may replace the old address, given proof that it is the same publication. */
    static List<Objection> objections(OldFeed old, Candidate candidate) {
        return Stream.of(Objection.values())
                .filter(new ObjectionRules(old, candidate)::holds)
                .toList();
    }

    private boolean holds(Objection objection) {
        Feed feed = candidate.feed();
        boolean redirected = candidate.way() == Candidate.Way.REDIRECT;
        return switch (objection) {
            case INSECURE ->
                old.address().secure()
                        && !Address.lacksScheme(old.evidence().subscription().url())
                        && !(candidate.address().secure() && candidate.end().secure());
            case LOSES_LOGIN -> losesLogin() || losesToken();
            case EXPIRES -> isSigned(candidate.address()) && !isSigned(old.address());
            case COMMENTS ->
                SamePublication.isComments(candidate.end(), feed.title())
                        && !SamePublication.isComments(old.address(), old.title());
            case WIDER -> new WiderFeedRule(old, candidate).isWider();
            case EMPTY -> !redirected && feed.entries() == 0;
            case OLDER -> !redirected && isOlder();
            case CATCH_ALL ->
                old.evidence().platform().catchAlls().contains(candidate.end().withoutLogin());
            case STRANGER -> isStranger();
        };
    }

    private boolean losesLogin() {
        Address from = old.address();
        return (!from.login().isEmpty() && candidate.address().login().isEmpty())
                || (old.evidence().subscription().reader().hasSecrets()
                        && !from.sharesSecretsWith(candidate.address()));
    }

    private boolean losesToken() {
        Address to = candidate.address();
        if (!Tokens.in(to).isEmpty()) {
            return false;
        }
        Feed known = old.known();
        // A long code in a path is as often a public id, so it counts only if entries go missing with it.
        boolean codeLost = known != null
                && candidate.feed().entries() < known.entries()
                && PATH_TOKEN.matcher(old.address().path()).find()
                && !PATH_TOKEN.matcher(to.path()).find();
        return codeLost || !Tokens.in(old.address()).stream().allMatch(PercentEncoding.decode(to.target())::contains);
    }

    private static boolean isSigned(Address address) {
        return address.parameters().stream()
                .anyMatch(parameter -> SIGNING.matcher(parameter.getKey()).matches());
    }

    private boolean isOlder() {
        Feed known = old.known();
        Instant ours = known == null ? null : known.newestPost();
        Instant theirs = candidate.feed().newestPost();
        return ours != null && theirs != null && theirs.plus(DATE_SLACK).isBefore(ours);
    }

    private boolean isStranger() {
        Feed known = old.known();
        Feed feed = candidate.feed();
        String host = old.address().host();
        if (host.equals(candidate.address().host())
                || old.title().isEmpty()
                || Titles.shareAWord(old.title(), feed.title())
                || Domains.site(host).equals(Domains.site(candidate.address().host()))) {
            return false;
        }
        return known != null
                ? !SamePublication.sharesContent(known, feed)
                : !fitsTheListing(Domains.name(candidate.address().host()))
                        && !fitsTheListing(feed.metadata().author());
    }

    /** Whether the list's title or the old address has this name. */
    private boolean fitsTheListing(String written) {
        String name = Titles.core(written);
        String title = Titles.core(old.listedTitle());
        Address address = old.address();
        return name.length() >= SHORTEST_NAME
                && (name.equals(title)
                        || Titles.oneInsideTheOther(written, old.listedTitle()).isPresent()
                        || (title.length() > SHORTEST_NAME && name.contains(title))
                        || Stream.concat(
                                        Stream.of(address.host().split("\\.", -1)),
                                        FeedScope.of(address).words().stream())
                                .map(Titles::core)
                                .anyMatch(name::equals));
    }
}
