package io.feedaudit.decide;

import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A notice shows an address with its secrets masked. A command takes it back to the address of the last run. */
public final class MaskedAddresses {
    private MaskedAddresses() {}

    /** Any other address is taken as it is typed. */
    public static Subscription resolve(String typed, Store store) {
        String text = typed.strip();
        if (!text.contains(Passwords.MASK)) {
            return Subscription.of(text);
        }
        Stream<Subscription> known = !store.holdsARun()
                ? Stream.empty()
                : Stream.of(
                                store.lastList().subscriptions().stream(),
                                store.lists().all().stream()
                                        .flatMap(list -> Stream.concat(
                                                list.watch().dead().stream(), list.watch().awaited().stream())),
                                store.lastRun().rows().stream()
                                        .flatMap(row ->
                                                Stream.ofNullable(row.verdict().offer()))
                                        .map(offer -> Subscription.of(offer.withPassword())))
                        .flatMap(feeds -> feeds);
        Set<String> urls = new HashSet<>();
        List<Subscription> fitting = known.filter(feed -> (feed.shownUrl().equals(text)
                                || TokenMask.mask(feed.url()).equals(text))
                        && urls.add(feed.url()))
                .toList();
        if (fitting.size() != 1) {
            throw new BadInputException(
                    text + " is masked, and fits " + (fitting.isEmpty() ? "no feed" : fitting.size() + " feeds")
                            + " of the last run in " + store.folder() + "; give the address as your list has it");
        }
        return fitting.get(0);
    }
}
