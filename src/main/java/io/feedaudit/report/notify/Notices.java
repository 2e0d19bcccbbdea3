package io.feedaudit.report.notify;

import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Decides whether a run is worth a notice, and hands it to every notifier. Each remembers for itself what it has
 * delivered, so one that fails catches up next time and the others do not repeat themselves.
 *
 * @param threshold with {@link Occasion#DEAD}, how many dead feeds it takes
 * @param gap with {@link Occasion#CHANGE}, how long a failure has to last
 */
public record Notices(List<Notifier> notifiers, Occasion occasion, int threshold, Duration gap) {
    public enum Occasion {
        DEAD,
        CHANGE
    }

    /** Lines for the user, and the memories that are yet to be saved. */
    public static final class Delivery {
        public final List<String> receipts = new ArrayList<>();
        public final List<String> warnings = new ArrayList<>();
        public final List<String> failures = new ArrayList<>();
        private final Map<String, DeliveryMemory> memories = new LinkedHashMap<>();

        /** From now on, what was delivered is no news. */
        public void remember(Store store) {
            memories.forEach(store::remember);
            memories.clear();
        }
    }

    public Delivery tell(AuditResult run, boolean wholeList, Store store) {
        return byEach((notifier, delivery) -> {
            try {
                tell(notifier, run, wholeList, false, store, delivery);
            } finally {
                delivery.remember(store);
            }
        });
    }

    /** Sends the run's notice as a test, news or not. It writes nothing. */
    public Delivery test(AuditResult run, Store store) {
        return byEach((notifier, delivery) -> tell(notifier, run, false, true, store, delivery));
    }

    /** Silence would pass for good news, so this is told whatever the occasion. */
    public Delivery tell(Run.Inconclusive run) {
        return byEach((notifier, delivery) ->
                notifier.send(Notice.ofTrouble("the run was inconclusive", "The run was " + run.explanation())));
    }

    /** For a run that stopped before it had verdicts. */
    public Delivery tellOfError(String message) {
        return byEach((notifier, delivery) ->
                notifier.send(Notice.ofTrouble("the audit could not run", "Your feeds were not audited: " + message)));
    }

    private Delivery byEach(BiConsumer<Notifier, Delivery> telling) {
        Delivery delivery = new Delivery();
        for (Notifier notifier : notifiers) {
            try {
                telling.accept(notifier, delivery);
            } catch (UnavailableException failed) {
                delivery.failures.add(String.valueOf(failed.getMessage()));
            }
        }
        return delivery;
    }

    private void tell(
            Notifier notifier, AuditResult run, boolean wholeList, boolean isTest, Store store, Delivery delivery) {
        String name = "told-" + notifier.channel() + ".json";
        DeliveryMemory stored = recall(store, name, delivery);
        // A notice about dead feeds has to name them, also those that have failed only once.
        News news = stored.news(run, occasion == Occasion.CHANGE ? gap : null);
        DeliveryMemory seen = stored.seeing(run, wholeList);
        if (!seen.equals(stored)) {
            delivery.memories.put(name, seen);
        }
        boolean due = occasion == Occasion.CHANGE
                ? !news.pressing().isEmpty()
                : run.where(Row::isDead).size() >= threshold;
        if (due || isTest) {
            NoticeWords words = new NoticeWords(run, news, store.folder());
            notifier.send(isTest ? words.asTest() : words.notice());
            delivery.receipts.add(notifier.receipt());
            delivery.memories.put(name, seen.told(news, run));
        }
    }

    /** To tell something twice is better than not at all. */
    private static DeliveryMemory recall(Store store, String name, Delivery delivery) {
        try {
            return store.recall(name, DeliveryMemory.class, "this notice may repeat earlier ones")
                    .orElse(DeliveryMemory.NOTHING);
        } catch (BadInputException unreadable) {
            delivery.warnings.add(String.valueOf(unreadable.getMessage()));
            return DeliveryMemory.NOTHING;
        }
    }
}
