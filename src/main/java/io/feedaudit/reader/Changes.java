package io.feedaudit.reader;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.subscriptions.FreshOpml;
import io.feedaudit.subscriptions.ListFiles;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The changes that bring a reader in line with an audit. They are planned from its list as it is now, so repeating them is harmless. */
public final class Changes {
    private final FeedReader reader;
    private final boolean delete;
    private final List<Subscribed> held;
    private final List<Step> steps = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();

    /** Addresses that the reader has, or will have, and whether each is in use. */
    private final Map<String, Boolean> addresses = new HashMap<>();

    /** {@code successor} is the address that it subscribes to or relies on, or empty. */
    private record Step(String words, String successor, Runnable call) {}

    public Changes(FeedReader reader, List<Finding> all, boolean delete) {
        List<Finding> findings =
                all.stream().filter(finding -> finding.action() != Action.KEEP).toList();
        this.reader = reader;
        this.delete = delete;
        this.held = reader.subscriptions();
        Map<String, List<Subscribed>> byUrl = held.stream()
                .collect(Collectors.groupingBy(feed -> feed.subscription().shownUrl()));
        Set<String> leaving =
                findings.stream().map(finding -> finding.key().text()).collect(Collectors.toSet());
        held.forEach(feed -> addresses.merge(
                key(feed.subscription().url()),
                !feed.retired() && !leaving.contains(feed.subscription().shownUrl()),
                Boolean::logicalOr));
        for (Finding finding : findings) {
            List<Subscribed> feeds = byUrl.getOrDefault(finding.key().text(), List.of());
            Address address = finding.newAddress();
            if (feeds.isEmpty() && (address == null || !addresses.containsKey(address.withoutLogin()))) {
                skipped.add(finding.key().text() + ": the reader no longer has this address");
            }
            for (Subscribed feed : feeds) {
                if (address == null) {
                    planDrop(feed, finding.reason(), "");
                } else {
                    planReplacement(feed, finding.reason(), address);
                }
            }
        }
    }

    public List<String> plan() {
        return steps.stream().map(Step::words).toList();
    }

    /** Each with its cause. */
    public List<String> skipped() {
        return skipped;
    }

    /** The reader's own export if that holds every feed, since it has settings that the API does not show. */
    public byte[] backup() {
        List<Subscription> all = held.stream().map(Subscribed::subscription).toList();
        byte[] own = reader.export();
        Set<String> exported =
                ListFiles.inOpml(own).stream().map(Subscription::url).collect(Collectors.toSet());
        return all.stream().allMatch(feed -> exported.contains(feed.url())) ? own : FreshOpml.of(all);
    }

    /** Goes on after a failed call, but keeps a feed whose successor did not arrive. Returns how many steps failed. */
    public int carryOut(Consumer<String> failures) {
        Set<String> missing = new HashSet<>();
        int failed = 0;
        for (Step step : steps) {
            try {
                if (missing.contains(step.successor())) {
                    throw new UnavailableException("left alone, since the new address was not added");
                }
                step.call().run();
            } catch (UnavailableException refused) {
                failed++;
                failures.accept(step.words() + ": " + refused.getMessage());
                if (!step.successor().isEmpty()) {
                    missing.add(step.successor());
                }
            }
        }
        return failed;
    }

    private void planReplacement(Subscribed feed, String reason, Address stored) {
        Subscription old = feed.subscription();
        Address from = Address.parse(old.url()).orElse(stored);
        String successor = stored.withoutLogin();
        Boolean inUse = addresses.get(successor);
        if (Boolean.TRUE.equals(inUse)) {
            planDrop(feed, reason + ", and the new address is subscribed", successor);
        } else if (inUse != null) {
            skipped.add(old.shownUrl() + ": its new address " + stored
                    + " is in the reader, but set aside; bring that one back");
        } else if (old.reader().hasSecrets() && !from.host().equals(stored.host())) {
            skipped.add(old.shownUrl() + ": the reader would send its login or cookie to another host; change it to "
                    + stored + " yourself");
        } else if (reader.changesAddresses() || !feed.retired()) {
            // The result holds the password only masked.
            Address address = stored.login().endsWith(":" + Passwords.MASK)
                    ? stored.withLogin("").withLoginOf(from)
                    : stored;
            String words =
                    reader.changesAddresses() ? "change " + old.shownUrl() + " to " + stored : "subscribe to " + stored;
            steps.add(new Step(words + " (" + reason + ")", successor, () -> reader.replace(feed, address)));
            addresses.put(successor, !feed.retired());
            if (!reader.changesAddresses()) {
                planDrop(feed, "replaced", successor);
            }
        }
    }

    private void planDrop(Subscribed feed, String reason, String successor) {
        String what = " " + feed.subscription().shownUrl() + " (" + reason + ")";
        if (delete) {
            steps.add(new Step("delete" + what, successor, () -> reader.delete(feed)));
        } else if (!feed.retired()) {
            steps.add(new Step(reader.retirement() + what, successor, () -> reader.retire(feed)));
        }
    }

    private static String key(String url) {
        return Address.parse(url).map(Address::withoutLogin).orElse(url);
    }
}
