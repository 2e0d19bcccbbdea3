package io.feedaudit.verdict;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Evidence;
import io.feedaudit.evidence.Feed;
import io.feedaudit.evidence.Lead;
import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Page;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Picks, among the feeds found elsewhere, the one that may replace a subscription and the one worth suggesting. */
public final class Successors {
    private static final Pattern FEED_LIKE = Pattern.compile(
            "(?i)(?<![a-z])(feeds?|rss\\d*|atom|rdf|xml|json|syndication)(?![a-z])|feedburner|(rss|feed)\\.\\w+$");
    private static final Pattern USER_PATH =
            Pattern.compile("(?i)/(?:@|~|%40|(?:users?|u|r|c|channel|authors?|people|members?|profiles?)/)([^/?.]+)");
    private static final Pattern SERVICE_NAME = Pattern.compile("www\\d*|feeds?|rss|blogs?|m");

    private Successors() {}

    public record Choice(@Nullable Lead certain, @Nullable Lead possible) {}

    /** For a subscription that fails. */
    public static Choice find(Evidence evidence) {
        Observation failed = Symptoms.believed(evidence);
        if (failed == null || evidence.leads().isEmpty()) {
            return new Choice(null, null);
        }
        Address listed = failed.trail().start();
        List<Lead> usable = evidence.leads().stream()
                .filter(lead -> isUsable(evidence, listed, lead))
                .toList();
        Lead certain = usable.stream()
                .filter(lead -> !isDowngrade(evidence, listed, lead) && isSamePublication(evidence, listed, lead))
                .findFirst()
                .or(() -> feedOfSubscribedPage(evidence, failed, usable)
                        .filter(lead -> !isDowngrade(evidence, listed, lead)))
                .orElse(null);
        return new Choice(certain, certain != null || usable.isEmpty() ? null : usable.get(0));
    }

    /** Whether more requests could not change the choice. */
    public static boolean isSettled(Evidence evidence) {
        Lead certain = find(evidence).certain();
        Observation failed = Symptoms.believed(evidence);
        if (certain == null || failed == null) {
            return false;
        }
        Set<Address> asked = evidence.leads().stream()
                .map(lead -> lead.observation().trail().start())
                .collect(Collectors.toSet());
        return isSamePublication(evidence, failed.trail().start(), certain)
                || (failed.outcome() instanceof Page page && asked.containsAll(page.feeds()));
    }

    /** For a feed that names its new address. Announcements are followed to their end; a circle leads nowhere. */
    static Choice announced(Evidence evidence, Observation seen, Feed feed) {
        Lead last = null;
        Set<String> visited = new HashSet<>(
                List.of(seen.trail().start().withoutLogin(), seen.trail().end().withoutLogin()));
        for (Lead lead : evidence.leads()) {
            if (lead.source() != Lead.Source.ANNOUNCED || lead.observation().feed() == null) {
                continue;
            }
            Address end = lead.observation().trail().end();
            if (last != null && end.samePlace(last.observation().trail().end())) {
                break;
            }
            if (!visited.add(end.withoutLogin())) {
                return new Choice(null, null);
            }
            last = lead;
        }
        Feed there = last == null ? null : last.observation().feed();
        if (last == null || there == null) {
            return new Choice(null, null);
        }
        boolean doubtful = isDowngrade(evidence, seen.trail().start(), last) || Identity.isStranger(feed, there);
        return doubtful ? new Choice(null, last) : new Choice(last, null);
    }

    private static boolean isUsable(Evidence evidence, Address listed, Lead lead) {
        Feed feed = lead.observation().feed();
        if (feed == null || lead.address().samePlace(listed)) {
            return false;
        }
        Feed known = evidence.past().feed();
        boolean wantsComments = Identity.isComments(
                listed.target(),
                known != null ? known.title() : evidence.subscription().title());
        return wantsComments
                == Identity.isComments(lead.observation().trail().end().target(), feed.title());
    }

    private static boolean isDowngrade(Evidence evidence, Address listed, Lead lead) {
        return listed.secure()
                && !Address.lacksScheme(evidence.subscription().url())
                && !(lead.address().secure() && lead.observation().trail().end().secure());
    }

    private static boolean isSamePublication(Evidence evidence, Address listed, Lead lead) {
        Feed feed = requireNonNull(lead.observation().feed());
        Feed known = evidence.past().feed();
        boolean sameTitle =
                Identity.sameTitle(feed.title(), evidence.subscription().title())
                        || (known != null && Identity.sameTitle(feed.title(), known.title()));
        if (leavesUserPath(listed, lead)) {
            // A platform's own feed may carry the user's entries, or the title that it gives to all feeds.
            return sameTitle && lead.page() != null && namesUser(listed, lead.page());
        }
        return sameTitle || (known != null && known.ids().overlaps(feed.ids()) && !leavesUserHost(listed, lead));
    }

    /** The user subscribed to a page by mistake, and the page leaves no doubt about its feed. */
    private static Optional<Lead> feedOfSubscribedPage(Evidence evidence, Observation failed, List<Lead> usable) {
        Address listed = failed.trail().start();
        if (Symptoms.of(failed, false) != Reason.NOT_A_FEED
                || failed.trail().redirected()
                || evidence.past().lastWorked() != null
                || FEED_LIKE.matcher(listed.withoutLogin()).find()) {
            return Optional.empty();
        }
        List<Lead> declared = usable.stream()
                .filter(lead -> lead.source() == Lead.Source.DECLARED && listed.equals(lead.page()))
                .filter(lead -> !leavesUserPath(listed, lead))
                .toList();
        String folder = listed.path().endsWith("/") ? listed.path() : listed.path() + "/";
        List<Lead> below = declared.stream()
                .filter(lead -> lead.address().path().startsWith(folder))
                .toList();
        List<Lead> own = below.isEmpty() ? declared : below;
        Feed first = own.isEmpty() ? null : own.get(0).observation().feed();
        // One feed in several formats is no ambiguity.
        boolean one = first != null
                && own.stream()
                        .map(lead -> requireNonNull(lead.observation().feed()))
                        .allMatch(feed ->
                                feed.title().equals(first.title()) || feed.ids().overlaps(first.ids()));
        return one ? Optional.of(own.get(0)) : Optional.empty();
    }

    private static boolean leavesUserPath(Address listed, Lead lead) {
        return lead.address().host().equals(listed.host()) && !namesUser(listed, lead.address());
    }

    /** True also where the subscription names no user. */
    private static boolean namesUser(Address listed, Address other) {
        Matcher user = USER_PATH.matcher(listed.path());
        return !user.find()
                || Pattern.compile("(?i)(?<![a-z0-9])" + Pattern.quote(user.group(1)) + "(?![a-z0-9])")
                        .matcher(other.target())
                        .find();
    }

    private static boolean leavesUserHost(Address listed, Lead lead) {
        String platform = "." + lead.address().host().replaceFirst("^www\\.", "");
        String host = listed.host();
        return host.endsWith(platform)
                && !SERVICE_NAME
                        .matcher(host.substring(0, host.length() - platform.length()))
                        .matches();
    }
}
