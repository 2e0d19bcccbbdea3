package io.feedaudit.plan;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One change to one entry of a list.
 *
 * @param position of the entry among the list's; -1 for an addition
 * @param feed as it is now, or as it was before it left
 * @param to its new address, with its password. An entry that is removed has one if that is in its place already.
 */
public record Step(
        Kind kind,
        int position,
        Subscription feed,
        @Nullable Address to,
        Amendment cause) {
    public enum Kind {
        ADD,
        READDRESS,
        REMOVE
    }

    private record Place(String folder, String context, Address address) {}

    /** The steps that carry these amendments into this list: the additions, and then the others in its order. */
    public static List<Step> toward(List<Amendment> amendments, List<Mention> list) {
        Map<FeedKey, Amendment> changes = new HashMap<>();
        amendments.stream()
                .filter(one -> one.kind() != Amendment.Kind.ADD && one.kind() != Amendment.Kind.REVIVE)
                .forEach(one -> changes.put(one.key(), one));
        Map<Place, Mention> taken = new HashMap<>();
        Set<String> addresses = new HashSet<>();
        if (amendments.stream().anyMatch(one -> one.newAddress() != null || one.kind() == Amendment.Kind.ADD)) {
            for (Mention entry : list) {
                Amendment change = changes.get(entry.feed().key());
                if (change == null || change.kind() == Amendment.Kind.THIN) {
                    Address.parse(entry.feed().url()).ifPresent(address -> {
                        take(entry, address, taken);
                        addresses.add(address.toString());
                    });
                }
            }
        }
        List<Step> steps = new ArrayList<>();
        for (Amendment one : amendments) {
            Step addition = new Step(Kind.ADD, -1, one.feed(), newAddress(one, one.feed()), one);
            if (one.kind() == Amendment.Kind.ADD && addresses.add(Spellings.canonical(addition.url()))) {
                Address.parse(addition.url()).ifPresent(address -> take(Mention.of(one.feed()), address, taken));
                steps.add(addition);
            }
        }
        Set<List<Object>> seen = new HashSet<>();
        for (int position = 0; position < list.size(); position++) {
            Mention entry = list.get(position);
            Amendment change = changes.get(entry.feed().key());
            if (change != null) {
                Address to = newAddress(change, entry.feed());
                boolean repeats = !seen.add(entry.likeness());
                boolean goes =
                        repeats || change.kind() == Amendment.Kind.DROP || (to != null && !take(entry, to, taken));
                if (goes || to != null) {
                    steps.add(new Step(goes ? Kind.REMOVE : Kind.READDRESS, position, entry.feed(), to, change));
                }
            }
        }
        return steps;
    }

    /** As the list is to have it; empty if the entry goes. */
    public String url() {
        return kind == Kind.REMOVE ? "" : to == null ? feed.url() : feed.spell(to);
    }

    /** The subscription after an addition or a move. */
    public Subscription result() {
        return to == null ? feed : feed.movedTo(to);
    }

    public String why() {
        return cause.why() + (kind == Kind.REMOVE && to != null ? ", and the new address is listed" : "");
    }

    private static @Nullable Address newAddress(Amendment amendment, Subscription feed) {
        Address stored = amendment.newAddress();
        return stored == null ? null : feed.withOwnPassword(stored);
    }

    /** False if other feeds have this address in all the entry's folders already. Two scrapers make different feeds of one page. */
    private static boolean take(Mention entry, Address address, Map<Place, Mention> taken) {
        if (entry.feed().scraped()) {
            return true;
        }
        boolean needed = false;
        for (String folder : entry.feed().places()) {
            Mention first = taken.computeIfAbsent(new Place(folder, entry.context(), address), free -> entry);
            needed |= first.feed().url().equals(entry.feed().url());
        }
        return needed;
    }
}
