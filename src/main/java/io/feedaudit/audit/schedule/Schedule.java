package io.feedaudit.audit.schedule;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.Past;
import io.feedaudit.evidence.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which feeds share a host, and in which order the hosts start. */
public final class Schedule {
    /** Assumed for a feed that history does not know. */
    private static final long USUAL_MILLIS = 500;

    private Schedule() {}

    /** {@code position} is the feed's place in the list. */
    public record Task(int position, Subscription subscription, Address address, Past past) {}

    /** The hosts, and their feeds, that will take longest come first, so that the run does not end waiting for one. */
    public static List<List<Task>> byHost(List<Task> tasks, Duration hostInterval) {
        record Load(List<Task> tasks, long millis) {}
        Map<String, List<Task>> hosts = new LinkedHashMap<>();
        tasks.forEach(task -> hosts.computeIfAbsent(task.address().host(), host -> new ArrayList<>(2))
                .add(task));
        List<Load> loads = new ArrayList<>();
        for (List<Task> ofHost : hosts.values()) {
            ofHost.sort((one, other) -> Long.compare(expectedMillis(other), expectedMillis(one)));
            loads.add(new Load(ofHost, laneMillis(ofHost, hostInterval)));
        }
        loads.sort((one, other) -> Long.compare(other.millis(), one.millis()));
        return loads.stream().map(Load::tasks).toList();
    }

    private static long laneMillis(List<Task> ofHost, Duration hostInterval) {
        long millis = 0;
        for (Task task : ofHost) {
            millis += hostInterval.toMillis() + expectedMillis(task);
        }
        return millis;
    }

    private static long expectedMillis(Task task) {
        Past past = task.past();
        return past.marks().isEmpty()
                ? USUAL_MILLIS
                : past.millis() + (past.streak().strikes() > 0 ? LastLooks.LATER.toMillis() : 0);
    }

    /** Each host's feeds lie evenly over the whole spread, and each host starts a little after the one before. */
    public static Duration delay(Duration spread, int host, int hosts, int feed, int feeds) {
        return Duration.ofMillis((long) (spread.toMillis() * (feed + (double) host / hosts) / feeds));
    }
}
