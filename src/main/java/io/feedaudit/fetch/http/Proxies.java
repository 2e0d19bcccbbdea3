package io.feedaudit.fetch.http;

import io.feedaudit.evidence.Address;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hc.core5.net.InetAddressUtils;
import org.jspecify.annotations.Nullable;

/** Which proxy a request goes through, by curl's conventions. */
public record Proxies(@Nullable Proxy http, @Nullable Proxy https, List<String> exempt) {
    public static final Proxies NONE = new Proxies(null, null, List.of());

    private static final Pattern RANGE = Pattern.compile("(\\d{1,3}(?:\\.\\d{1,3}){3})/(\\d{1,2})");

    /** {@code option} outranks the environment's proxies, but not its {@code no_proxy}. */
    public static Proxies from(@Nullable String option, Map<String, String> environment) {
        List<String> exempt = Arrays.stream(variable(environment, "no_proxy")
                        .toLowerCase(Locale.ROOT)
                        .split("[,\\s]+", -1))
                .filter(entry -> !entry.isEmpty())
                .toList();
        if (option != null) {
            Proxy proxy = option.isBlank() ? null : Proxy.parse("--proxy", option);
            return new Proxies(proxy, proxy, exempt);
        }
        return new Proxies(named("http_proxy", environment), named("https_proxy", environment), exempt);
    }

    @Nullable
    Proxy of(Address address) {
        Proxy proxy = address.secure() ? https : http;
        return proxy == null || exempt.stream().anyMatch(entry -> covers(entry, address)) ? null : proxy;
    }

    private static boolean covers(String entry, Address address) {
        String host = address.host();
        Matcher range = RANGE.matcher(entry);
        if (range.matches()) {
            int hostBits = Math.max(0, 32 - Integer.parseInt(range.group(2)));
            return InetAddressUtils.isIPv4(host) && number(host) >> hostBits == number(range.group(1)) >> hostBits;
        }
        String name = entry.replaceFirst("^\\*?\\.", "").replaceFirst("(?<!:):" + address.port() + "$", "");
        return entry.equals("*") || host.equals(name) || host.equals("[" + name + "]") || host.endsWith("." + name);
    }

    private static long number(String ipv4) {
        return Arrays.stream(ipv4.split("\\.", -1))
                .mapToLong(Long::parseLong)
                .reduce(0, (high, low) -> high << 8 | low);
    }

    private static @Nullable Proxy named(String own, Map<String, String> environment) {
        String name = variable(environment, own).isBlank() ? "all_proxy" : own;
        String text = variable(environment, name);
        return text.isBlank() ? null : Proxy.parse(name, text);
    }

    private static String variable(Map<String, String> environment, String name) {
        String small = environment.getOrDefault(name, "");
        return small.isEmpty() ? environment.getOrDefault(name.toUpperCase(Locale.ROOT), "") : small;
    }
}
