package io.feedaudit.lists;

import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.opml.WellFormedXml;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.Step;
import io.feedaudit.text.DecodedText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The user's list as it should be, in OPML. */
public final class CleanedList {
    private CleanedList() {}

    public static byte[] of(Listing listing, List<Amendment> amendments, Consumer<String> warnings) {
        ListDocument sound = listing.editable().orElse(null);
        if (sound != null) {
            List<Step> steps = Step.toward(amendments, sound.mentions());
            DecodedText changed = sound.contents().with(Splice.editsOf(new ListEditor(sound).splices(steps)));
            List<Amendment> additions = steps.stream()
                    .filter(step -> step.kind() == Step.Kind.ADD)
                    .map(Step::cause)
                    .toList();
            // A dropped element may have been the root, or have declared a prefix for its children.
            if (steps.isEmpty() || WellFormedXml.isWellFormed(changed)) {
                ListRevision whole = additions.isEmpty()
                        ? ListRevision.none(changed.bytes())
                        : new ListEditor(ListDocument.of(sound.format(), changed)).revise(additions, List.of());
                if (whole.skipped().isEmpty()) {
                    return whole.bytes();
                }
            }
        }
        if (listing.opml() != null) {
            warnings.accept(
                    "the list is too broken to mend in place; the cleaned one has only its titles, folders and addresses");
        }
        return fresh(listing.subscriptions(), amendments);
    }

    private static byte[] fresh(List<Subscription> feeds, List<Amendment> amendments) {
        List<Mention> filed = feeds.stream()
                .flatMap(feed -> feed.places().stream().map(folder -> Mention.of(feed.withFolders(List.of(folder)))))
                .toList();
        List<@Nullable Subscription> cleaned =
                new ArrayList<>(filed.stream().map(Mention::feed).toList());
        for (Step step : Step.toward(amendments, filed)) {
            if (step.kind() == Step.Kind.ADD) {
                cleaned.add(step.result());
            } else {
                cleaned.set(step.position(), step.kind() == Step.Kind.REMOVE ? null : step.result());
            }
        }
        return OpmlWriter.of(cleaned.stream().flatMap(Stream::ofNullable).toList());
    }
}
