package io.feedaudit.verdict;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** How an audit ended. Only a conclusive one can be handed to the history and the reports. */
public sealed interface Run {
    /**
     * Verdicts in the order of the list.
     *
     * @param pauses hosts that asked not to be contacted before the given time
     */
    record Conclusive(Instant at, List<Verdict> verdicts, Map<String, Instant> pauses) implements Run {
        public List<Verdict> where(Predicate<Verdict> test) {
            return verdicts.stream().filter(test).toList();
        }

        public List<Verdict> with(Action action) {
            return where(verdict -> verdict.action() == action);
        }
    }

    record Inconclusive(String why) implements Run {
        public String explanation() {
            return "inconclusive: " + why
                    + ", so the fault is probably with this machine or its network; reports and history are unchanged.\n"
                    + "If the feeds really are dead, run again with --assume-online.";
        }
    }
}
