package io.feedaudit.apply.reader;

import io.feedaudit.apply.Target;
import io.feedaudit.apply.reader.api.FeedSnapshot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The steps for a reader in their order, and what the user should know besides. */
final class ReaderPlan {
    private final List<ReaderCall> steps = new ArrayList<>();
    private final List<String> skips = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

    void add(ReaderCall step) {
        steps.add(step);
    }

    void skip(FeedSnapshot feed, String why) {
        skip(feed.title(), feed.key().text(), why);
    }

    void skip(String title, String shownUrl, String why) {
        skips.add(Target.titled(title, "skip " + shownUrl + ": " + why));
    }

    void note(String note) {
        notes.add("note: " + note);
    }

    List<ReaderCall> steps() {
        return steps;
    }

    List<String> remarks() {
        return Stream.concat(skips.stream(), notes.stream()).toList();
    }
}
