package io.feedaudit.decide;

import io.feedaudit.result.Need;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Reason;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads what {@code --reason} was given: the labels that the page shows, or the codes of the CSVs. */
public final class ReasonNames {
    private static final Map<String, String> LABELS = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        for (Reason reason : Reason.values()) {
            LABELS.put(reason.word(), reason.label());
            LABELS.put(reason.label(), reason.label());
        }
        Stream.of(Need.values())
                .filter(need -> need != Need.NONE)
                .forEach(need -> LABELS.put(need.label(), need.label()));
    }

    private ReasonNames() {}

    /** Commas part the names in one value, but a label may have one too. */
    public static List<String> labels(List<String> values) {
        Set<String> labels = new LinkedHashSet<>();
        for (String value : values) {
            List<String> parts = Stream.of(value.strip().replaceFirst(",$", "").split(",", -1))
                    .map(String::strip)
                    .toList();
            for (int next = 0; next < parts.size(); next++) {
                String pair = next + 1 < parts.size() ? parts.get(next) + ", " + parts.get(next + 1) : "";
                labels.add(label(LABELS.containsKey(pair) ? pair : parts.get(next)));
                next += LABELS.containsKey(pair) ? 1 : 0;
            }
        }
        return List.copyOf(labels);
    }

    private static String label(String name) {
        String label = LABELS.get(name);
        if (label == null) {
            throw new BadInputException("--reason: '" + name + "' is not a reason\nThese are: "
                    + String.join("; ", new TreeSet<>(LABELS.values())) + ".");
        }
        return label;
    }
}
