package io.feedaudit.lists;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is to become of one feed of a list: it goes, or it gets another address.
 *
 * @param newAddress null if it goes; its password may be masked
 * @param why a few words for the plan
 */
public record Amendment(FeedKey key, @Nullable Address newAddress, String why) {
    Optional<Address> newAddressFor(Subscription old) {
        return Optional.ofNullable(newAddress).map(old::withOwnPassword);
    }
}
