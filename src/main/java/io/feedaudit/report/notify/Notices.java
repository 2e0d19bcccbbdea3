package io.feedaudit.report.notify;

import io.feedaudit.report.Change;
import io.feedaudit.report.files.DecidedRun;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.Row;
import io.feedaudit.store.Store;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import io.feedaudit.verdict.Run;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides whether a run is worth a notice, and hands it to every notifier. Each remembers for itself what it has
 * delivered, so one that fails catches up next time and the others do not repeat themselves.
 *
 * @param threshold with {@link Occasion#DEAD}, how many dead feeds it takes
 */
public record Notices(List<Notifier> notifiers, Occasion occasion, int threshold) {
    public enum Occasion {
        DEAD,
        CHANGE
    }

    /** Lines for the user. */
    public record Delivery(List<String> receipts, List<String> warnings, List<String> failures) {
        Delivery() {
            this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        }
    }

    public Delivery tell(DecidedRun run, boolean wholeList, Store store) {
        Delivery delivery = new Delivery();
        for (Notifier notifier : notifiers) {
            try {
                tell(notifier, run, wholeList, store, delivery);
            } catch (UnavailableException failed) {
                delivery.failures().add(String.valueOf(failed.getMessage()));
            }
        }
        return delivery;
    }

    /** Silence would pass for good news, so this is told whatever the occasion. */
    public Delivery tell(Run.Inconclusive run) {
        Delivery delivery = new Delivery();
        for (Notifier notifier : notifiers) {
            try {
                notifier.send(Notice.of(run));
            } catch (UnavailableException sameFault) {
                delivery.failures().add(String.valueOf(sameFault.getMessage()));
            }
        }
        return delivery;
    }

    private void tell(Notifier notifier, DecidedRun run, boolean wholeList, Store store, Delivery delivery) {
        AuditResult result = run.result();
        String name = "told-" + notifier.channel() + ".json";
        DeliveryMemory stored = recall(store, name, delivery);
        DeliveryMemory told = stored.notingKept(result);
        List<Change> news = told.news(result);
        try {
            if (occasion == Occasion.CHANGE
                    ? !news.isEmpty()
                    : result.where(Row::isDead).size() >= threshold) {
                notifier.send(Notice.of(run, news, told.at(), store.folder()));
                delivery.receipts().add(notifier.receipt());
                told = told.catchingUp(result, wholeList, result.startedAt());
            } else if (news.isEmpty()) {
                told = told.catchingUp(result, wholeList, told.at());
            }
        } finally {
            if (!told.equals(stored)) {
                store.remember(name, told);
            }
        }
    }

    /** To tell something twice is better than not at all. */
    private static DeliveryMemory recall(Store store, String name, Delivery delivery) {
        try {
            return store.recall(name, DeliveryMemory.class, "this notice may repeat earlier ones")
                    .orElse(DeliveryMemory.NOTHING);
        } catch (BadInputException unreadable) {
            delivery.warnings().add(String.valueOf(unreadable.getMessage()));
            return DeliveryMemory.NOTHING;
        }
    }
}
