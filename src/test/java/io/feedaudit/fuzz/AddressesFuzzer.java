package io.feedaudit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Passwords;
import io.feedaudit.testing.Facts;

/** An address is fit for the wire, reads back as itself, and never shows its password. */
public final class AddressesFuzzer {
    private AddressesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Passwords.mask(text);
        Address.parse(text).ifPresent(AddressesFuzzer::check);
        Facts.address("https://ann:pw@blog.test/a/b?c").resolve(text).ifPresent(AddressesFuzzer::check);
    }

    private static void check(Address address) {
        assertThat(address.withPassword().chars().allMatch(c -> c > ' ' && c < 127))
                .isTrue();
        assertThat(Address.parse(address.withPassword())).contains(address);
        if (address.login().contains(":")) {
            assertThat(Passwords.mask(address.withPassword()))
                    .startsWith(
                            address.toString().substring(0, address.toString().indexOf('@')));
        }
    }
}
