package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.evidence.Subscription;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is to be done with one subscription, as a cleaned list and {@code apply} need it.
 *
 * @param action after the user's decision
 * @param reason what the audit saw, as its word
 * @param newAddress set for a replacement; its password may be masked
 * @param redirects the codes on the way, as in {@code 301>302}
 * @param finalUrl where they end
 * @param decided the user chose the action
 */
public record Finding(
        FeedKey key,
        String title,
        Action action,
        String reason,
        @Nullable Address newAddress,
        String redirects,
        String finalUrl,
        boolean decided) {
    /** For redirects that end at the new address. */
    public Finding(
            FeedKey key,
            String title,
            Action action,
            String reason,
            @Nullable Address newAddress,
            String redirects,
            boolean decided) {
        this(
                key,
                title,
                action,
                reason,
                newAddress,
                redirects,
                newAddress == null ? key.text() : newAddress.toString(),
                decided);
    }

    /** The new address, with the old one's password where the stored result had it masked. */
    public Optional<Address> newAddressFor(Subscription old) {
        if (newAddress == null || !newAddress.login().endsWith(":" + Passwords.MASK)) {
            return Optional.ofNullable(newAddress);
        }
        Address bare = newAddress.withLogin("");
        return Optional.of(Address.parse(old.url()).map(bare::withLoginOf).orElse(bare));
    }
}
