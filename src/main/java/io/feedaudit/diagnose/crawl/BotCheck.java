package io.feedaudit.diagnose.crawl;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.fetch.system.NameLookup;
import io.feedaudit.trouble.BadInputException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.xbill.DNS.Address;

/** Whether an address from a server log is CCBot's. Anyone can set a reverse name, so it has to lead back. */
public final class BotCheck {
    private static final String DOMAIN = ".crawl.commoncrawl.org";

    private BotCheck() {}

    /** {@code reverse} gives the address itself if it has no name; {@code ranges} finds its published IPv6 range. */
    public static Diagnosis of(
            String ip,
            Function<InetAddress, String> reverse,
            NameLookup forward,
            Function<InetAddress, Optional<String>> ranges) {
        InetAddress address = parse(ip);
        String found = reverse.apply(address).toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        String name = found.equals(address.getHostAddress()) ? "" : found;
        boolean genuine = name.endsWith(DOMAIN) && leadsTo(address, name, forward);
        String why = name.isEmpty()
                ? "no name was found that leads back to it"
                : name.endsWith(DOMAIN)
                        ? "its name " + name + (genuine ? " leads" : " does not lead") + " back to it"
                        : "its name " + name + " is not under " + DOMAIN.substring(1);
        String range = "";
        // Common Crawl offers reverse names as proof only for IPv4.
        if (!genuine && isPublicIpv6(address)) {
            range = ranges.apply(address).orElse("");
            genuine = !range.isEmpty();
            why = genuine ? "it is in the published range " + range : "it is in no published range, and " + why;
        }
        Diagnosis diagnosis = new Diagnosis();
        diagnosis.put("ip", ip);
        diagnosis.put("name", name);
        diagnosis.json().put("ccbot", genuine);
        diagnosis.put("range", range);
        diagnosis.say(ip, (genuine ? "is CCBot: " : "is not CCBot: ") + why);
        return diagnosis;
    }

    /** Unlike InetAddress, this never takes the text for a name to look up. Some logs put IPv6 in brackets. */
    private static InetAddress parse(String ip) {
        try {
            return InetAddress.getByAddress(
                    Address.getByAddress(ip.replaceFirst("^\\[(.*)]$", "$1")).getAddress());
        } catch (UnknownHostException notOne) {
            throw new BadInputException("--verify-bot takes an IPv4 or IPv6 address, not '" + ip + "'");
        }
    }

    private static boolean leadsTo(InetAddress address, String name, NameLookup forward) {
        try {
            return forward.find(name, 0).stream()
                    .anyMatch(found -> found.getAddress().equals(address));
        } catch (UnknownHostException noWayBack) {
            return false;
        }
    }

    /** In 2000::/3, and not in 2001:db8::/32, which is kept for examples. */
    private static boolean isPublicIpv6(InetAddress address) {
        int start = ByteBuffer.wrap(address.getAddress()).getInt();
        return address instanceof Inet6Address && start >>> 29 == 1 && start != 0x20010DB8;
    }
}
