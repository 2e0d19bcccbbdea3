package io.feedaudit.verdict.succession;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Page;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.PercentEncoding;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Tokens;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Objection;
import io.feedaudit.verdict.Proof;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.Titles;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one test that every new address has to pass, whether a redirect, an announcement or a search led to it. */
final class ObjectionRules {
    private static final Pattern SIGNING = Pattern.compile(
            "(?i)(x-(amz|goog|oss)-)?(expires|signature)|exp|expiry|sig|se|key-pair-id|hdnts|hdnea|__token__|token-time|valid_?until");
    private static final Pattern WRAPPED = Pattern.compile(
            "(?i)https?:/|aHR0c[DH]|[?&](url|feed|source|rss)=[\\w-]+\\.\\w|^/(:[^/]*/)?(?:[a-z\\d-]+\\.)+(?!php|aspx?|html?|cgi|jsp|xml|rss|json|git)[a-z]{2,}/.");
    /** As {@code name=value}. */
    private static final Pattern FORMAT_OR_TRACKING = Pattern.compile(
            "(?i)[^=]*=(rss|atom|rdf|xml|json|feed)[\\d._-]*(xml)?|(rss|atom|rdf|xml|json|feed)\\d*=([\\d.]*|true|yes)|(format|fmt|output|alt)?=.*"
                    + "|((utm|mc|pk|mtm|wt)[_.]\\w+|fbclid|gclid|_ga|ref|referr?er|cmpid|ncid|ocid|xtor)=.*");

    private static final int SHORTEST_VALUE = 3;
    private static final int LONG_TOKEN = 16;

    /** Engines differ in the zone, and in whether they give a time at all. */
    private static final Duration DATE_SLACK = Duration.ofDays(1);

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
        Feed known = old.known();
        boolean redirected = candidate.way() == Candidate.Way.REDIRECT;
        return switch (objection) {
            case INSECURE ->
                old.address().secure()
                        && !Address.lacksScheme(old.evidence().subscription().url())
                        && !(candidate.address().secure() && candidate.end().secure());
            case LOSES_LOGIN -> losesLogin() || losesToken();
            case EXPIRES -> isSigned(candidate.address()) && !isSigned(old.address());
            case BYPASSES ->
                (wrapsAnother(old.address()) && !wrapsAnother(candidate.address()))
                        || (Domains.isPrivate(old.address().host())
                                && !Domains.isPrivate(candidate.address().host()));
            case COMMENTS ->
                SamePublication.isComments(candidate.end(), feed.title())
                        && !SamePublication.isComments(old.address(), old.title());
            case WIDER -> new WiderFeedRule(old, candidate).isWider();
            case NARROWER -> isNarrower();
            case LOSES_MEDIA ->
                known != null
                        && known.traits().media()
                        && feed.entries() > 0
                        && !feed.traits().media();
            case OTHER_LANGUAGE -> isTranslation();
            case EMPTY -> feed.isNotice() || (!redirected && feed.entries() == 0);
            case OLDER -> !redirected && isOlder();
            case CATCH_ALL ->
                old.evidence().platform().catchAlls().contains(candidate.end().withoutLogin());
            case STRANGER -> !old.isOnItsSite(candidate.address()) && old.isStranger(feed, candidate.address());
            case LOSES_PARAMETER -> candidate.way() == Candidate.Way.SEARCH && losesParameter();
            case STILL_DECLARED -> candidate.way() == Candidate.Way.SEARCH && isStillDeclared();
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
        boolean namedOneLost = Tokens.named(to).isEmpty()
                && !Tokens.named(old.address()).stream().allMatch(PercentEncoding.decode(to.target())::contains);
        return namedOneLost || (hasLongToken(old.address()) && !hasLongToken(to));
    }

    private boolean losesParameter() {
        Proof proof = AssessedCandidate.proofInTheFeed(old, candidate.feed());
        return (proof == null || !proof.restsOnContent())
                && !old.address().parameters().stream().allMatch(this::isKeptOrIdle);
    }

    /** Its value may have moved into the path or the host, as {@code ?user=ann} does in {@code /ann.xml}. */
    private boolean isKeptOrIdle(Map.Entry<String, String> parameter) {
        Address to = candidate.address();
        String value = parameter.getValue();
        return FORMAT_OR_TRACKING.matcher(parameter.getKey() + "=" + value).matches()
                || to.parameters().contains(parameter)
                || (value.length() >= SHORTEST_VALUE
                        && Pattern.compile("(?i)(?<![\\w-])" + Pattern.quote(value) + "(?![\\w-])")
                                .matcher(to.host() + PercentEncoding.decode(to.target()))
                                .find());
    }

    private static boolean hasLongToken(Address address) {
        return Tokens.in(address).stream().anyMatch(token -> token.length() >= LONG_TOKEN);
    }

    private static boolean wrapsAnother(Address address) {
        return WRAPPED.matcher(PercentEncoding.decode(address.target())).find();
    }

    /** Many a translation states no language, or the original's. Then the addresses tell, and the entries. */
    private boolean isTranslation() {
        Feed known = old.known();
        String from = FeedScope.language(old.address());
        String to = FeedScope.language(candidate.address());
        if (known == null) {
            return differ(from, to);
        }
        return differ(known.metadata().language(), candidate.feed().metadata().language())
                || (!from.equals(to) && !SamePublication.sharesContent(known, candidate.feed()));
    }

    private static boolean differ(String one, String other) {
        return !one.isEmpty() && !other.isEmpty() && !one.equals(other);
    }

    /** A part shows in its address, in a title that adds a word of that address, or in the entries that it skips. */
    private boolean isNarrower() {
        FeedScope from = FeedScope.of(old.address());
        FeedScope to = FeedScope.of(candidate.address());
        Feed feed = candidate.feed();
        Feed known = old.known();
        boolean gainsTopic = from.topic().isEmpty() && isNewWord(to.topic());
        boolean gainsUser = from.user().isEmpty()
                && from.words().isEmpty()
                && isNewWord(to.user())
                && old.address().host().equals(candidate.address().host());
        boolean gainsSection = from.user().isEmpty()
                && Titles.oneInsideTheOther(old.title(), feed.title()).isPresent()
                && to.words().stream()
                        .anyMatch(word -> isNewWord(word)
                                && Titles.mentions(feed.title(), word)
                                && !Titles.mentions(old.title(), word))
                && old.isOnItsSite(candidate.address());
        return gainsTopic
                || gainsUser
                || gainsSection
                || (known != null && (SamePublication.dilutes(feed, known) || isANeighbour(known, to)));
    }

    /** A site's shop, forum or topic often bears the site's title, in a folder or under a parameter of its own. */
    private boolean isANeighbour(Feed known, FeedScope to) {
        Address address = candidate.address();
        String file =
                PercentEncoding.decode(address.path()).replaceFirst(".*/", "").toLowerCase(Locale.ROOT);
        EntryIds offered = candidate.feed().ids();
        EntryIds.Overlap overlap = known.ids().overlapWith(offered);
        // A busy feed has new entries every week, so a server that names its new address is believed.
        boolean lacksEntries = overlap.shared() == 0
                ? known.ids().size() > 0 && candidate.way() == Candidate.Way.SEARCH
                : overlap.between() > 0 || !known.ids().startsWithOneOf(offered);
        return lacksEntries
                && old.isOnItsSite(address)
                && to.words().stream().anyMatch(word -> isNewWord(word) && !file.contains(word));
    }

    private boolean isNewWord(String word) {
        return !word.isEmpty() && !FeedScope.names(old.address(), word);
    }

    /** Under any spelling but the candidate's own. */
    private boolean isStillDeclared() {
        Evidence evidence = old.evidence();
        String bare = Spellings.bare(old.address().withoutLogin());
        return Stream.concat(
                        Stream.ofNullable(Symptoms.observation(evidence)),
                        evidence.leads().stream().map(Lead::observation))
                .flatMap(seen -> seen.outcome() instanceof Page page ? page.feeds().stream() : Stream.empty())
                .anyMatch(declared -> Spellings.bare(declared.withoutLogin()).equals(bare)
                        && !declared.samePlace(candidate.address()));
    }

    private static boolean isSigned(Address address) {
        return address.parameters().stream()
                .anyMatch(parameter -> SIGNING.matcher(parameter.getKey()).matches());
    }

    private boolean isOlder() {
        Feed known = old.known();
        Instant ours = known == null ? null : known.newestPost();
        Instant theirs = candidate.feed().newestPost();
        // A feed that dates its old entries anew is no measure.
        return ours != null
                && theirs != null
                && !isRedated()
                && theirs.plus(DATE_SLACK).isBefore(ours);
    }

    private boolean isRedated() {
        Past.Reading reading = old.evidence().past().reading();
        Feed known = requireNonNull(old.known());
        return reading != null
                && reading.feed().traits().hash() == known.traits().hash()
                && requireNonNull(known.newestPost())
                        .isAfter(reading.entriesSince().plus(DATE_SLACK));
    }
}
