package io.feedaudit.lists;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Reach;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where lists come from, besides files, and how to read them.
 *
 * @param column the feeds' column in tables, or empty
 * @param download gets a list that is named by its address; null where only files will do
 */
public record ListSources(
        InputStream standardInput, String column, @Nullable Function<Address, Download> download) {
    /**
     * A list as its server gave it.
     *
     * @param bytes cut off soon after the limit for lists
     * @param end where it was found, after redirects
     * @param reach where the addresses that this server names may lead
     */
    public record Download(ByteBuffer bytes, Address end, Reach reach) {}

    public static ListSources files(InputStream standardInput) {
        return new ListSources(standardInput, "", null);
    }
}
