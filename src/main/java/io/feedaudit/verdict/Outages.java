package io.feedaudit.verdict;

import io.feedaudit.evidence.Evidence;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Tells a platform's bad day from many dead feeds. */
public final class Outages {
    /** YouTube has answered 404 for five days running. */
    static final Duration GRACE = Duration.ofDays(14);

    private static final int LEAST_FEEDS = 5;

    private Outages() {}

    /** Takes all feeds of one host, and returns them in order with those in an outage marked. */
    public static List<Evidence> mark(List<Evidence> ofOneHost) {
        if (ofOneHost.size() < LEAST_FEEDS) {
            return ofOneHost;
        }
        Map<Reason, Integer> counts = new EnumMap<>(Reason.class);
        ofOneHost.forEach(evidence -> counts.merge(Symptoms.of(evidence), 1, Integer::sum));
        List<Evidence> marked = new ArrayList<>();
        for (Evidence evidence : ofOneHost) {
            Reason symptom = Symptoms.of(evidence);
            int alike = counts.getOrDefault(symptom, 0);
            boolean outage = symptom.strikes()
                    && symptom != Reason.GONE
                    && alike >= LEAST_FEEDS
                    && alike * 2 >= ofOneHost.size();
            marked.add(outage ? evidence.inOutage() : evidence);
        }
        return marked;
    }
}
