package io.feedaudit.fetch;

import io.feedaudit.evidence.Address;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One HTTP request. {@code mayBeLocal}: the user, or a local host, named the address. */
@SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
record Call(
        String method, Address address, Map<String, String> headers, byte @Nullable [] content, boolean mayBeLocal) {
    static Call get(Address address, Map<String, String> headers, boolean mayBeLocal) {
        return new Call("GET", address, headers, null, mayBeLocal);
    }
}
