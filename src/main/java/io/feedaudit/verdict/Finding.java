package io.feedaudit.verdict;

import io.feedaudit.evidence.Address;
import org.jspecify.annotations.Nullable;

/** A stored verdict that asks for a change: a drop, or a replacement if it has an address. Passwords are masked. */
public record Finding(String url, String reason, @Nullable Address newAddress) {}
