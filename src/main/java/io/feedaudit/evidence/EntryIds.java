package io.feedaudit.evidence;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes of a feed's first entries: enough to recognise it, and small enough to keep for every feed. A site that
 * changes its engine keeps its links or its titles, though seldom its ids.
 */
public final class EntryIds {
    public static final int MOST = 32;

    private final long[] ids;

    /** Each entry's link and then its title; 0 where one is absent or tells nothing. */
    private final int[] aliases;

    public EntryIds(long[] ids, int[] aliases) {
        this.ids = ids.clone();
        this.aliases = Arrays.copyOf(aliases, ids.length * 2);
    }

    /**
     * What two feeds have in common.
     *
     * @param shared entries of the one that the other has too
     * @param between other entries that stand between the shared ones, as in a feed of wider scope
     */
    public record Overlap(int shared, int between) {}

    public static EntryIds fromBytes(byte[] idBytes, byte[] aliasBytes) {
        long[] ids = new long[idBytes.length / Long.BYTES];
        int[] aliases = new int[aliasBytes.length / Integer.BYTES];
        ByteBuffer.wrap(idBytes).asLongBuffer().get(ids);
        ByteBuffer.wrap(aliasBytes).asIntBuffer().get(aliases);
        return new EntryIds(ids, aliases);
    }

    /** 64-bit FNV-1a. Histories hold these values, so the function must not change. */
    public static long hash(String id) {
        long hash = 0xcbf29ce484222325L;
        for (int at = 0; at < id.length(); at++) {
            hash = (hash ^ id.charAt(at)) * 0x100000001b3L;
        }
        return hash;
    }

    public byte[] idBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(ids.length * Long.BYTES);
        bytes.asLongBuffer().put(ids);
        return bytes.array();
    }

    public byte[] aliasBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(aliases.length * Integer.BYTES);
        bytes.asIntBuffer().put(aliases);
        return bytes.array();
    }

    public int size() {
        return ids.length;
    }

    /** The hashes by which the first entry may be recognised. */
    public List<Long> namesOfFirst() {
        return ids.length == 0
                ? List.of()
                : Stream.of(ids[0], (long) aliases[0], (long) aliases[1])
                        .filter(name -> name != 0)
                        .toList();
    }

    public boolean startsWithOneOf(EntryIds other) {
        return ids.length > 0 && other.has(this, 0);
    }

    public boolean overlaps(EntryIds other) {
        return overlapWith(other).shared() > 0;
    }

    /** How the entries of {@code known} stand among these. */
    public Overlap overlapWith(EntryIds known) {
        int shared = 0;
        int between = 0;
        int sinceShared = 0;
        for (int entry = 0; entry < ids.length; entry++) {
            if (known.has(this, entry)) {
                between += shared++ == 0 ? 0 : sinceShared;
                sinceShared = 0;
            } else {
                sinceShared++;
            }
        }
        return new Overlap(shared, between);
    }

    private boolean has(EntryIds other, int entry) {
        int link = other.aliases[entry * 2];
        int title = other.aliases[entry * 2 + 1];
        for (int own = 0; own < ids.length; own++) {
            if (ids[own] == other.ids[entry]
                    || (link != 0 && aliases[own * 2] == link)
                    || (title != 0 && aliases[own * 2 + 1] == title)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof EntryIds those
                && Arrays.equals(ids, those.ids)
                && Arrays.equals(aliases, those.aliases);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ids);
    }
}
