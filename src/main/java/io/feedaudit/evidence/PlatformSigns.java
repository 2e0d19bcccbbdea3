package io.feedaudit.evidence;

import java.util.Set;

/**
 * What the list's other feeds show about this one.
 *
 * @param outage it fails together with many others of its platform
 * @param turnedAway others of its platform failed in the same way and then worked, so the platform is shedding load
 * @param hosting many listed feeds work on its host, which is therefore a hosting service
 * @param catchAlls the addresses, without login, to which several different subscriptions are redirected
 */
public record PlatformSigns(boolean outage, boolean turnedAway, boolean hosting, Set<String> catchAlls) {
    public static final PlatformSigns QUIET = new PlatformSigns(false, false, false, Set.of());
}
