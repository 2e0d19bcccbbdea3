package io.feedaudit.audit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import io.feedaudit.evidence.Observation;
import io.feedaudit.evidence.Route;
import io.feedaudit.fetch.pacing.Scheduler;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Symptoms;
import io.feedaudit.verdict.rules.NetworkGuard;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Hosts that answered earlier, asked again to tell a dead host from a dead network on one route. */
final class Witnesses {
    /** How long the run waits for a network that has gone. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Duration BETWEEN_QUESTIONS = Duration.ofMillis(500);

    /** They take turns, so that none is asked often. */
    private static final int MOST = 12;

    private final Scheduler scheduler;
    private final Route route;
    private final List<Witness> panel;
    private int failures;
    private boolean asking;
    private @Nullable CompletableFuture<Boolean> nextQuestion;

    private static final class Witness {
        final FeedCheck check;
        final Observation before;
        int asked;
        int missed;

        Witness(FeedCheck check, Observation before) {
            this.check = check;
            this.before = before;
        }
    }

    /** The quickest feeds make the best witnesses. */
    Witnesses(Route route, List<FeedCheck> checks, Scheduler scheduler) {
        this.scheduler = scheduler;
        this.route = route;
        Set<String> hosts = new HashSet<>();
        List<Witness> able = checks.stream()
                .map(check -> new Witness(check, requireNonNull(Symptoms.observation(check.evidence()))))
                .filter(one -> NetworkGuard.canTestify(one.before) && NetworkGuard.vouchesFor(one.before, route))
                .sorted(Comparator.comparing((Witness one) -> one.before.feed() == null)
                        .thenComparingLong(one -> one.before.trace().millis()))
                .filter(one -> hosts.add(one.before.trace().end().host()))
                .limit(MOST)
                .toList();
        // One that gave no feed is asked only when the others fail.
        able.forEach(one -> one.missed = one.before.feed() == null ? 1 : 0);
        this.panel = able;
    }

    boolean areAbsent() {
        return panel.isEmpty();
    }

    /** How many questions have gone unanswered. */
    synchronized int failures() {
        return failures;
    }

    /** Returns once a witness answers, or false if none does in time. */
    boolean awaitNetwork(Progress progress) {
        long started = scheduler.nanoTime();
        boolean up = scheduler.await(ask());
        if (!up) {
            progress.waiting("the network seems down; waiting up to " + Plain.span(PATIENCE) + " for it");
        }
        while (!up && scheduler.nanoTime() - started < PATIENCE.toNanos()) {
            CompletableFuture<Boolean> pause = new CompletableFuture<>();
            scheduler.later(BETWEEN_QUESTIONS.toNanos(), () -> pause.complete(true));
            up = scheduler.await(pause.thenCompose(over -> ask()));
        }
        return up;
    }

    /** The answer to a question that is put no earlier than now. Callers who ask meanwhile share the next one. */
    CompletableFuture<Boolean> ask() {
        CompletableFuture<Boolean> answer;
        boolean idle;
        synchronized (this) {
            nextQuestion = answer = requireNonNullElseGet(nextQuestion, CompletableFuture::new);
            idle = !asking;
            asking = true;
        }
        if (idle) {
            putNextQuestion();
        }
        return answer;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The question's own future takes the outcome.
    private void putNextQuestion() {
        CompletableFuture<Boolean> question;
        Witness witness;
        synchronized (this) {
            question = nextQuestion;
            nextQuestion = null;
            asking = question != null;
            witness = Collections.min(
                    panel, Comparator.comparingInt((Witness one) -> one.missed).thenComparingInt(one -> one.asked));
        }
        if (question != null) {
            witness.check.probe().whenComplete((now, fatal) -> {
                question.complete(note(
                        witness,
                        fatal == null
                                && NetworkGuard.stillAnswers(witness.before, now)
                                && NetworkGuard.vouchesFor(now, route)));
                putNextQuestion();
            });
        }
    }

    private synchronized boolean note(Witness witness, boolean answered) {
        witness.asked++;
        witness.missed += answered ? 0 : 1;
        failures += answered ? 0 : 1;
        return answered;
    }
}
