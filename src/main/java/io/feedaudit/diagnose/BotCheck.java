package io.feedaudit.diagnose;

import io.feedaudit.fetch.NameLookup;
import io.feedaudit.trouble.BadInputException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.function.Function;
import org.apache.hc.core5.net.InetAddressUtils;

/** Whether an address from a server log is CCBot's. Anyone can set a reverse name, so it has to lead back. */
public final class BotCheck {
    private static final String DOMAIN = ".crawl.commoncrawl.org";

    private BotCheck() {}

    /** {@code reverse} gives the address itself if it has no name. */
    public static Account of(String ip, Function<InetAddress, String> reverse, NameLookup forward) {
        if (!InetAddressUtils.isIPv4(ip)) {
            throw new BadInputException("--verify-bot takes an IPv4 address, not '" + ip + "'");
        }
        String name = "";
        boolean genuine;
        try {
            InetAddress address = InetAddress.getByName(ip);
            name = reverse.apply(address).toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
            genuine = name.endsWith(DOMAIN)
                    && forward.find(name, 0).stream()
                            .anyMatch(found -> found.getAddress().equals(address));
        } catch (UnknownHostException noWayBack) {
            genuine = false;
        }
        Account account = new Account();
        account.put("ip", ip);
        account.put("name", name.equals(ip) ? "" : name);
        account.json().put("ccbot", genuine);
        String why = name.equals(ip)
                ? "no name was found that leads back to it"
                : name.endsWith(DOMAIN)
                        ? "its name " + name + (genuine ? " leads" : " does not lead") + " back to it"
                        : "its name " + name + " is not under " + DOMAIN.substring(1);
        account.say(ip, (genuine ? "is CCBot: " : "is not CCBot: ") + why);
        return account;
    }
}
