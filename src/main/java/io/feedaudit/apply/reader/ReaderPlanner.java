package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.ReaderCall.Kind;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.Step;
import io.feedaudit.result.Need;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The calls that take a reader through the steps to the wanted list, as far as its API allows. */
final class ReaderPlanner {

    private final ReaderState reader;
    private final DeletionPolicy deletion;
    private final ReaderPlan plan = new ReaderPlan();

    /** Addresses that the reader has, or will have, and whether each is in use. */
    private final Map<String, Boolean> addresses = new HashMap<>();

    /** Those of them that are dropped or replaced themselves. */
    private final Set<String> leaving = new HashSet<>();

    private ReaderPlanner(ReaderState reader, DeletionPolicy deletion) {
        this.reader = reader;
        this.deletion = deletion;
    }

    static ReaderPlan plan(ReaderState reader, List<Amendment> amendments, DeletionPolicy deletion) {
        ReaderPlanner planner = new ReaderPlanner(reader, deletion);
        planner.planAll(amendments);
        if (reader.kind() == ReaderKind.FRESHRSS) {
            planner.plan.note(ReaderKind.ARCHIVED_FEEDS);
        }
        return planner.plan;
    }

    private void planAll(List<Amendment> amendments) {
        List<ReaderSubscription> feeds = reader.feeds();
        List<Step> steps = Step.toward(
                amendments,
                feeds.stream().map(feed -> Mention.of(feed.subscription())).toList());
        Set<Integer> going = steps.stream().map(Step::position).collect(Collectors.toSet());
        for (int position = 0; position < feeds.size(); position++) {
            FeedSnapshot feed = feeds.get(position).snapshot();
            addresses.merge(
                    Spellings.place(feed.url()), !feed.inactive() && !going.contains(position), Boolean::logicalOr);
            if (going.contains(position)) {
                leaving.add(Spellings.place(feed.url()));
            }
        }
        // Returns come first, since another feed may have moved to one of them.
        Map<FeedKey, Amendment> revived = new HashMap<>();
        amendments.stream()
                .filter(one -> one.kind() == Amendment.Kind.REVIVE)
                .forEach(one -> revived.put(one.key(), one));
        feeds.stream()
                .map(ReaderSubscription::snapshot)
                .forEach(feed -> Optional.ofNullable(revived.get(feed.key())).ifPresent(one -> planReturn(feed, one)));
        for (Step step : steps) {
            Address successor = step.to();
            if (step.kind() == Step.Kind.ADD) {
                planAddition(step);
                continue;
            }
            ReaderSubscription feed = feeds.get(step.position());
            if (reader.disabledByUser(feed.snapshot()) && step.cause().row().decision() == null) {
                plan.skip(
                        feed.snapshot(),
                        "it was not apply that disabled it, so it is left alone ("
                                + step.cause().why() + ")");
            } else if (successor != null) {
                planMove(feed, step.cause(), successor);
            } else {
                planDrop(feed.snapshot(), step.why(), "");
            }
        }
    }

    /** With the settings that it had, if apply deleted it here. */
    private void planAddition(Step step) {
        Subscription wanted = step.result();
        String place = Spellings.place(wanted.url());
        FeedSnapshot was = reader.deleted().get(step.feed().key());
        if (addresses.containsKey(place)) {
            return;
        }
        if (reader.merged().contains(place)) {
            plan.skip(wanted.title(), wanted.shownUrl(), "it works again, and the reader has it in another spelling");
            return;
        }
        FeedSnapshot feed = was == null || (step.to() != null && step.feed().wouldLeakTo(step.to()))
                ? new FeedSnapshot(
                        "", wanted.url(), wanted.title(), wanted.folders(), wanted.siteUrl(), false, Map.of())
                : was.at(wanted.url(), was.folders());
        plan.add(new ReaderCall(Kind.RESTORE, feed, "", feed.folders(), step.why(), 0));
        addresses.put(place, true);
    }

    private void planReturn(FeedSnapshot feed, Amendment cause) {
        ReaderCall aside = reader.setAside().get(feed.key());
        if (!feed.inactive() || isInUse(feed.url()) || reader.disabledByUser(feed)) {
            return;
        }
        if (aside == null) {
            plan.skip(feed, "it is to be kept, but apply did not set it aside; move it to a folder yourself");
        } else if (aside.url().isEmpty() || !isInUse(aside.url()) || cause.row().decision() != null) {
            add(Kind.BRING_BACK, feed, "", cause.why());
            addresses.put(Spellings.place(feed.url()), true);
        }
    }

    private void planMove(ReaderSubscription held, Amendment cause, Address successor) {
        FeedSnapshot feed = held.snapshot();
        ReaderCall aside = reader.setAside().get(feed.key());
        String url = held.subscription().spell(successor);
        String place = successor.withoutLogin();
        if (feed.inactive() && leaving.contains(place) && !isInUse(url)) {
            return;
        }
        if (isInUse(url)) {
            planDrop(feed, cause.why() + ", and the new address is subscribed", url);
        } else if (addresses.containsKey(place)) {
            plan.skip(
                    feed,
                    "its new address " + successor + " is in the reader, but "
                            + (leaving.contains(place)
                                    ? "is dropped or replaced itself"
                                    : "set aside; bring that one back"));
        } else if (reader.merged().contains(place)) {
            plan.skip(feed, "the reader takes " + successor + " for a feed that it has, and keeps its own spelling");
        } else if (feed.inactive()
                && !reader.kind().changesAddresses()
                && (aside == null || !aside.url().isEmpty())) {
            plan.skip(
                    feed,
                    "it is set aside, and the reader lacks its new address " + successor
                            + "; subscribe to that yourself");
        } else if (reader.kind().followsMoves()
                && cause.row().key().equals(feed.key())
                && cause.row().checked().redirectsForGoodTo(successor)) {
            if (feed.inactive()) {
                add(Kind.BRING_BACK, feed, "", Need.SET_ASIDE.label());
            }
            plan.skip(
                    feed,
                    leftToFreshRss(feed, successor) + " (" + cause.why() + ", "
                            + ReaderCall.starWords(reader.starsOf(feed)) + ")");
        } else if (held.subscription().wouldLeakTo(successor)) {
            plan.skip(
                    feed,
                    "the reader would send its login or cookie to another host; change it to " + successor
                            + " yourself");
        } else if (reader.kind().changesAddresses()) {
            if (feed.inactive() && aside != null) {
                add(Kind.BRING_BACK, feed, "", "it has a new address");
            }
            add(Kind.CHANGE_ADDRESS, feed, url, cause.why());
            addresses.put(place, !feed.inactive() || aside != null);
        } else {
            add(Kind.SUBSCRIBE, feed, url, cause.why());
            addresses.put(place, true);
            planDrop(feed, "replaced", url);
            plan.note("a new subscription starts with unread entries, and stars stay with the old one"
                    + (reader.kind() == ReaderKind.FRESHRSS
                            ? "; it gets the settings of FreshRSS's export, which lacks "
                                    + ReaderKind.FRESHRSS_EXPORT_LACKS
                            : ""));
        }
    }

    /** FreshRSS stores the new address only for RSS and Atom, and the others have a type in its export. */
    private static String leftToFreshRss(FeedSnapshot feed, Address successor) {
        return feed.settings().containsKey("type")
                ? "FreshRSS follows the redirect, but stores no new address for this type of feed; enter " + successor
                        + " in its settings"
                : "left to FreshRSS, which moves it to " + successor + " at its next refresh and keeps everything";
    }

    private void planDrop(FeedSnapshot feed, String reason, String successor) {
        if (deletion == DeletionPolicy.ALL || (deletion == DeletionPolicy.UNSTARRED && reader.starsOf(feed) == 0)) {
            add(Kind.DELETE, feed, successor, reason);
            plan.note("--undo subscribes to a deleted feed again, but cannot bring back "
                    + reader.kind().lostByDeleting());
            return;
        }
        if (!feed.inactive()) {
            add(Kind.SET_ASIDE, feed, successor, reason);
        }
        if (deletion == DeletionPolicy.UNSTARRED) {
            plan.skip(
                    feed,
                    "not deleted (" + ReaderCall.starWords(reader.starsOf(feed))
                            + "); --delete-starred deletes it and its stars");
        }
    }

    private void add(Kind kind, FeedSnapshot feed, String url, String reason) {
        ReaderCall aside = reader.setAside().get(feed.key());
        List<String> home = feed.folders().stream()
                .filter(folder -> reader.kind().setsAsideByDisabling() || !folder.equals(ReaderKind.DEAD_FOLDER))
                .toList();
        plan.add(new ReaderCall(
                kind,
                feed,
                url,
                feed.inactive() && aside != null && home.isEmpty()
                        ? aside.feed().folders()
                        : home,
                reason,
                reader.starsOf(feed)));
    }

    private boolean isInUse(String url) {
        return addresses.getOrDefault(Spellings.place(url), false);
    }
}
