package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.ReaderCall.Kind;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.apply.reader.api.ReaderKind;
import io.feedaudit.apply.reader.api.ReaderSubscription;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Reason;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The steps that bring a reader in line with an audit. It starts from the reader as it is now, so a second plan is empty. */
final class ReaderPlanner {
    private static final Set<Reason> WORKING =
            EnumSet.of(Reason.OK, Reason.STALE, Reason.EMPTY, Reason.MALFORMED, Reason.TEMPORARY_REDIRECT);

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

    static ReaderPlan plan(ReaderState reader, List<Row> rows, DeletionPolicy deletion) {
        ReaderPlanner planner = new ReaderPlanner(reader, deletion);
        planner.planAll(rows);
        if (reader.kind() == ReaderKind.FRESHRSS) {
            planner.plan.note(ReaderKind.ARCHIVED_FEEDS);
        }
        return planner.plan;
    }

    /** Of a duplicate and a feed in use that moves to its address, the second goes anyway, so the first must stay. */
    private Predicate<Row> staying(List<Row> rows, Map<FeedKey, List<ReaderSubscription>> byKey) {
        Set<String> wanted = rows.stream()
                .filter(row -> byKey.getOrDefault(row.key(), List.of()).stream()
                        .anyMatch(feed -> !feed.snapshot().inactive()))
                .flatMap(row -> Stream.ofNullable(row.newAddress()))
                .map(Address::withoutLogin)
                .collect(Collectors.toSet());
        return row -> row.action() == Action.KEEP
                || (row.isDroppedAsDuplicate()
                        && wanted.contains(ReaderState.place(row.key().text())));
    }

    private void planAll(List<Row> rows) {
        Map<FeedKey, List<ReaderSubscription>> byKey = reader.feeds().stream()
                .collect(Collectors.groupingBy(feed -> feed.snapshot().key()));
        Predicate<Row> stays = staying(rows, byKey);
        Set<FeedKey> going = rows.stream().filter(stays.negate()).map(Row::key).collect(Collectors.toSet());
        for (ReaderSubscription feed : reader.feeds()) {
            String place = ReaderState.place(feed.snapshot().url());
            boolean goes = going.contains(feed.snapshot().key());
            addresses.merge(place, !feed.snapshot().inactive() && !goes, Boolean::logicalOr);
            if (goes) {
                leaving.add(place);
            }
        }
        // Returns come first, since another feed may have moved to one of them.
        for (Row row : rows) {
            if (row.returns()) {
                planComeback(row);
            } else if (stays.test(row) && isWantedBack(row)) {
                byKey.getOrDefault(row.key(), List.of()).forEach(feed -> planReturn(feed.snapshot(), row));
            }
        }
        for (Row row : rows) {
            List<ReaderSubscription> feeds = byKey.getOrDefault(row.key(), List.of());
            Address address = row.newAddress();
            if (stays.test(row)) {
                continue;
            }
            if (feeds.isEmpty() && (address == null || !addresses.containsKey(address.withoutLogin()))) {
                plan.skip(row.listed().title(), row.key().text(), "the reader no longer has this address");
            }
            for (ReaderSubscription feed : feeds) {
                if (reader.disabledByUser(feed.snapshot()) && row.decision() == null) {
                    plan.skip(
                            feed.snapshot(),
                            "it was not apply that disabled it, so it is left alone (" + row.why() + ")");
                } else {
                    Optional.ofNullable(address)
                            .map(feed.subscription()::withOwnPassword)
                            .ifPresentOrElse(
                                    successor -> planMove(feed, row, successor),
                                    () -> planDrop(feed.snapshot(), row.why(), ""));
                }
            }
        }
    }

    /** A feed that works again stays aside while another copy of it is in use. */
    private boolean isWantedBack(Row row) {
        FeedKey original = row.verdict().duplicateOf();
        return (row.action() == Action.KEEP && row.decision() != null)
                || (WORKING.contains(row.reason())
                        && (row.isDroppedAsDuplicate() || original == null || !isInUse(original.text())));
    }

    private void planComeback(Row row) {
        String place = ReaderState.place(row.key().text());
        FeedSnapshot was = reader.deleted().get(row.key());
        if (addresses.containsKey(place)) {
            return;
        }
        if (reader.merged().contains(place)) {
            plan.skip(
                    row.listed().title(),
                    row.key().text(),
                    "it works again, and the reader has it in another spelling");
            return;
        }
        if (was == null) {
            plan.skip(row.listed().title(), row.key().text(), Target.NOT_REMOVED_HERE);
            return;
        }
        plan.add(new ReaderCall(Kind.RESTORE, was, "", was.folders(), row.why(), 0));
        addresses.put(place, true);
    }

    private void planReturn(FeedSnapshot feed, Row row) {
        ReaderCall aside = reader.setAside().get(feed.key());
        if (!feed.inactive() || isInUse(feed.url()) || reader.disabledByUser(feed)) {
            return;
        }
        if (aside == null) {
            plan.skip(feed, "it is to be kept, but apply did not set it aside; move it to a folder yourself");
        } else if (aside.url().isEmpty() || !isInUse(aside.url()) || row.decision() != null) {
            add(
                    Kind.BRING_BACK,
                    feed,
                    "",
                    row.isDroppedAsDuplicate()
                            ? "another copy has moved here"
                            : row.decision() != null ? row.why() : "it works again");
            addresses.put(ReaderState.place(feed.url()), true);
        }
    }

    private void planMove(ReaderSubscription held, Row row, Address successor) {
        FeedSnapshot feed = held.snapshot();
        ReaderCall aside = reader.setAside().get(feed.key());
        String url = held.subscription().spell(successor);
        String place = successor.withoutLogin();
        if (feed.inactive() && leaving.contains(place) && !isInUse(url)) {
            return;
        }
        if (isInUse(url)) {
            planDrop(feed, row.why() + ", and the new address is subscribed", url);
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
        } else if (movesByItself(row, successor)) {
            if (feed.inactive()) {
                add(Kind.BRING_BACK, feed, "", "it works again");
            }
            plan.skip(
                    feed,
                    leftToFreshRss(feed, successor) + " (" + row.why() + ", "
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
            add(Kind.CHANGE_ADDRESS, feed, url, row.why());
            addresses.put(place, !feed.inactive() || aside != null);
        } else {
            add(Kind.SUBSCRIBE, feed, url, row.why());
            addresses.put(place, true);
            planDrop(feed, "replaced", url);
            plan.note("a new subscription starts with unread entries, and stars stay with the old one"
                    + (reader.kind() == ReaderKind.FRESHRSS
                            ? "; it gets the settings of FreshRSS's export, which lacks "
                                    + ReaderKind.FRESHRSS_EXPORT_LACKS
                            : ""));
        }
    }

    /** An announcement, a search or the user may name another address than the one that the redirect leads to. */
    private boolean movesByItself(Row row, Address successor) {
        return reader.kind().followsMoves()
                && row.checked().redirects().matches("30[18].*")
                && ReaderState.place(row.checked().finalUrl()).equals(successor.withoutLogin());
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
        return addresses.getOrDefault(ReaderState.place(url), false);
    }
}
