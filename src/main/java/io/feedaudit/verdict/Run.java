package io.feedaudit.verdict;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Past;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** How an audit ended. Only a conclusive one can be handed to the history and the reports. */
public sealed interface Run {
    /**
     * In the order of the list, and then the feeds that came back.
     *
     * @param watched what the next run is to know of the watched feeds
     * @param pauses hosts that asked not to be contacted before the given time
     */
    record Conclusive(Instant at, List<Judgement> judgements, Map<FeedKey, Past> watched, Map<String, Instant> pauses)
            implements Run {
        public List<Judgement> with(Action action) {
            return judgements.stream()
                    .filter(one -> one.verdict().action() == action)
                    .toList();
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
