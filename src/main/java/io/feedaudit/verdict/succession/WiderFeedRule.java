package io.feedaudit.verdict.succession;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Feed;
import io.feedaudit.verdict.FeedScope;
import io.feedaudit.verdict.Titles;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a candidate is the feed of more than the subscription was: of the site for a topic, or of the platform for a user. */
final class WiderFeedRule {
    /** Subdomains that are a part of a site, and not someone's place on it. */
    private static final Pattern DEPARTMENT = Pattern.compile(
            "(www|feeds?|rss|atom|v)\\d*|(tech|dev|we)?b?logs?|m|news|engineering|eng|tech|dev|developers?|journal|notes|api|en|old|beta|podcasts?|static|web");

    private final OldFeed old;
    private final Candidate candidate;
    private final FeedScope from;
    private final FeedScope to;

    WiderFeedRule(OldFeed old, Candidate candidate) {
        this.old = old;
        this.candidate = candidate;
        this.from = FeedScope.of(old.address());
        this.to = FeedScope.of(candidate.address());
    }

    boolean isWider() {
        Feed known = old.known();
        if (known != null && SamePublication.dilutes(known, candidate.feed())) {
            return true;
        }
        if (hasTheSameContent()) {
            return false;
        }
        return losesTopic() || losesUser() || losesSection() || (isAboveTheUser() && !isStatedWithItsTitle());
    }

    /** The feed above a user's path or subdomain, which a search does not even suggest. */
    boolean isPlatformsOwn() {
        return isAboveTheUser() && !hasTheSameContent();
    }

    private boolean hasTheSameContent() {
        Feed known = old.known();
        Feed feed = candidate.feed();
        return known != null
                && (SamePublication.samePodcast(known, feed)
                        || (SamePublication.hasMostEntriesOf(known, feed)
                                && SamePublication.hasMostEntriesOf(feed, known)));
    }

    private boolean losesTopic() {
        String topic = from.topic();
        if (topic.isEmpty() || FeedScope.names(candidate.address(), topic)) {
            return false;
        }
        // A server may know the topic under another name, as ?cat=5 is /category/java/. A search cannot know that.
        return !(isStated()
                && hasWordsOfItsOwn()
                && (!to.topic().isEmpty()
                        || Titles.mentions(candidate.feed().title(), topic)
                        || old.isTitled(candidate.feed().title())));
    }

    private boolean losesUser() {
        if (from.user().isEmpty() || !isOnThePlatform() || namesUser(candidate.address(), from.user())) {
            return false;
        }
        Address page = candidate.page();
        boolean vouchedFor = isStated() || (page != null && namesUser(page, from.user()));
        return !(vouchedFor && (hasWordsOfItsOwn() || !to.user().isEmpty() || isStatedWithItsTitle()));
    }

    /** A section that the address does not label as one shows in the old title, or in the folder that the new address lies above. */
    private boolean losesSection() {
        Address address = candidate.address();
        String title = candidate.feed().title();
        if (hasWordsOfItsOwn()
                || old.isTitled(title)
                || !address.host().equals(old.address().host())) {
            return false;
        }
        String path = old.address().path().replaceFirst("/$", "");
        String folders = path.substring(0, path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        return from.words().stream()
                .filter(word -> !FeedScope.names(address, word) && !Titles.mentions(title, word))
                .anyMatch(word -> Titles.mentions(old.title(), word)
                        ? !Titles.core(old.title()).equals(Titles.letters(word)) || folders.contains("/" + word + "/")
                        : !old.title().isEmpty()
                                && folders.contains("/" + word + "/")
                                && !Titles.shareAWord(old.title(), title));
    }

    private boolean isAboveTheUser() {
        Address address = candidate.address();
        String host = old.address().host();
        if (hasWordsOfItsOwn() || !to.user().isEmpty()) {
            return false;
        }
        String parent = "." + address.host().replaceFirst("^(www|blog)\\.", "");
        if (host.endsWith(parent) && !host.equals(address.host())) {
            String label = host.substring(0, host.length() - parent.length()).replaceFirst("^www\\.", "");
            if (!DEPARTMENT.matcher(label).matches()) {
                return !FeedScope.names(address, label);
            }
        }
        boolean usersPath = !from.user().isEmpty() && isOnThePlatform() && !namesUser(address, from.user());
        boolean hostedPath = old.evidence().platform().hosting()
                && host.equals(address.host())
                && !from.words().isEmpty()
                && to.words().isEmpty();
        return usersPath || (hostedPath && !isStated());
    }

    /** A person's own site may move from a subdomain or a path to its root. The platform's name as a title shows nothing. */
    private boolean isStatedWithItsTitle() {
        String title = candidate.feed().title();
        return isStated()
                && old.known() == null
                && old.isTitled(title)
                && !Titles.core(title)
                        .equals(Titles.core(Domains.name(candidate.address().host())));
    }

    private boolean isStated() {
        return candidate.way() != Candidate.Way.SEARCH;
    }

    private boolean isOnThePlatform() {
        return Domains.platform(old.address().host())
                .equals(Domains.platform(candidate.address().host()));
    }

    private boolean hasWordsOfItsOwn() {
        return !from.words().containsAll(to.words());
    }

    private static boolean namesUser(Address address, String user) {
        String name = Titles.letters(user);
        FeedScope scope = FeedScope.of(address);
        return Stream.of(
                        List.of(scope.user()),
                        scope.words(),
                        List.of(address.host().split("\\.", -1)))
                .flatMap(List::stream)
                .anyMatch(word -> Titles.letters(word).equals(name));
    }
}
