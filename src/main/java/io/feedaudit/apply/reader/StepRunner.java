package io.feedaudit.apply.reader;

import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import io.feedaudit.trouble.UnavailableException;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Makes the calls of a plan. It goes on after one that fails, but keeps a feed whose successor did not arrive. */
final class StepRunner {
    private final EditableReader reader;
    private final Consumer<String> failures;
    private final Set<String> missing = new HashSet<>();
    private int failed;

    StepRunner(EditableReader reader, Consumer<String> failures) {
        this.reader = reader;
        this.failures = failures;
    }

    boolean mayTry(Step step) {
        if (step.reliesOnSuccessor() && missing.contains(ReaderState.place(step.url()))) {
            fail(step, "left alone, since the address in its place was not added");
            return false;
        }
        return true;
    }

    boolean succeeds(Step step) {
        FeedSnapshot feed = step.feed();
        try {
            switch (step.kind()) {
                case CHANGE_ADDRESS -> reader.changeAddress(feed, step.url());
                case SUBSCRIBE -> reader.subscribe(feed.at(step.url(), step.folders()));
                case RESTORE -> reader.restore(feed);
                case SET_ASIDE -> reader.setAside(feed);
                case BRING_BACK -> reader.bringBack(feed, step.folders());
                case DELETE -> reader.delete(feed);
            }
            return true;
        } catch (UnavailableException refused) {
            fail(step, String.valueOf(refused.getMessage()));
            missing.add(ReaderState.place(step.provides()));
            return false;
        }
    }

    int failed() {
        return failed;
    }

    private void fail(Step step, String why) {
        failed++;
        failures.accept(step.words(reader.kind()) + ": " + why);
    }
}
