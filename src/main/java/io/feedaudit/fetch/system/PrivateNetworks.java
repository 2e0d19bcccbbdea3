package io.feedaudit.fetch.system;

import io.feedaudit.evidence.Domains;
import io.feedaudit.evidence.Reach;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Keeps strangers from steering requests into the user's own network. An address that the user listed may be
 * anywhere; one that a server named may be local only if that server is.
 */
public final class PrivateNetworks {
    /** A proxy may read such a name as an address. */
    private static final Pattern NUMERIC = Pattern.compile("\\[.*|.*\\.(\\d+|0x[0-9a-f]*)\\.?");

    private PrivateNetworks() {}

    /** Those of a host's addresses that a request may go to. */
    public static List<InetSocketAddress> permitted(List<InetSocketAddress> found, Reach reach) {
        return reach == Reach.ANYWHERE
                ? found
                : found.stream().filter(one -> !contain(one.getAddress())).toList();
    }

    /** A host with one public address is public: its answer may have come from there. */
    public static boolean containAll(List<InetSocketAddress> found) {
        return found.stream().allMatch(one -> contain(one.getAddress()));
    }

    public static boolean containName(String host) {
        return Domains.isLocalName(host) || NUMERIC.matcher(host).matches();
    }

    public static boolean contain(InetAddress address) {
        byte[] bytes = address.getAddress();
        if (bytes.length == 4) {
            return containV4(bytes, 0);
        }
        ByteBuffer words = ByteBuffer.wrap(bytes);
        boolean carriesV4 = (words.getLong(0) == 0 && (words.getInt(8) == 0 || words.getInt(8) == 0xFFFF))
                || (words.getLong(0) == 0x0064FF9B00000000L && words.getInt(8) == 0);
        if (carriesV4) {
            return containV4(bytes, 12);
        }
        if (words.getShort(0) == 0x2002) {
            return containV4(bytes, 2);
        }
        // All public IPv6 addresses lie in 2000::/3.
        return (bytes[0] & 0xE0) != 0x20;
    }

    private static boolean containV4(byte[] bytes, int at) {
        int second = bytes[at + 1] & 0xFF;
        int first = bytes[at] & 0xFF;
        return switch (first) {
            case 0, 10, 127 -> true;
            case 100 -> second >= 64 && second < 128;
            case 169 -> second == 254;
            case 172 -> second >= 16 && second < 32;
            case 192 -> second == 168 || (second == 0 && bytes[at + 2] == 0);
            case 198 -> second == 18 || second == 19;
            default -> first >= 224;
        };
    }
}
