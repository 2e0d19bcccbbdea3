package io.feedaudit.evidence;

import crawlercommons.domains.EffectiveTldFinder;
import java.util.regex.Pattern;

/** Who stands behind a host name. The suffix list is slow to load, so it is asked only about names of three labels or more. */
public final class Domains {
    private static final Pattern IPV4 = Pattern.compile("[\\d.]+");
    private static final Pattern LOCAL_NAME = Pattern.compile(
            "([^.\\[]+|.*\\.(localhost|local|lan|home|home\\.arpa|internal|corp|localdomain|ts\\.net))\\.?");

    private static final Pattern PRIVATE_ADDRESS = Pattern.compile(
            "(10|192\\.168|169\\.254|172\\.(1[6-9]|2\\d|3[01])|100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))\\.[\\d.]+|\\[f([cd]\\w|e[89ab])\\w:.*");

    private static final Pattern OVERLAY_NAME = Pattern.compile(".*\\.(onion|i2p|loki|ygg|alt)\\.?");

    private Domains() {}

    /** The registrable domain by ICANN's suffixes: all blogs under blogspot.com share one. */
    public static String platform(String host) {
        return registrable(host, true);
    }

    /** The registrable domain by the whole suffix list: each blog under blogspot.com has its own. */
    public static String site(String host) {
        return registrable(host, false);
    }

    /** The label that the site's owner chose, as "example" in www.example.co.uk. */
    public static String name(String host) {
        return isLiteral(host) ? host : site(host).split("\\.", 2)[0];
    }

    public static boolean isLiteral(String host) {
        return host.startsWith("[")
                || (Character.isDigit(host.charAt(0)) && IPV4.matcher(host).matches());
    }

    /** A name that only some home, office or VPN resolves. */
    public static boolean isLocalName(String host) {
        return LOCAL_NAME.matcher(host).matches();
    }

    /** A name in a network such as Tor's, of which DNS knows nothing. */
    public static boolean isOverlayName(String host) {
        return OVERLAY_NAME.matcher(host).matches();
    }

    /** A name or an address of the user's own network, loopback aside. */
    public static boolean isPrivate(String host) {
        return PRIVATE_ADDRESS.matcher(host).matches() || (isLocalName(host) && !host.matches("(.*\\.)?localhost\\.?"));
    }

    private static String registrable(String written, boolean icannOnly) {
        String host = written.endsWith(".") ? written.substring(0, written.length() - 1) : written;
        int secondDot = host.lastIndexOf('.', host.lastIndexOf('.') - 1);
        if (secondDot < 0 || isLiteral(host)) {
            return host;
        }
        String listed = EffectiveTldFinder.getAssignedDomain(host, true, icannOnly);
        return listed != null ? listed : host.substring(secondDot + 1);
    }
}
