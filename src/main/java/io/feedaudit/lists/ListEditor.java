package io.feedaudit.lists;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Mention;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.table.ColumnChoice;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.Step;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Carries amendments into a list in its own format. It touches no file. */
public final class ListEditor {
    private final ListDocument list;
    private final Pins pins;

    ListEditor(ListDocument list) {
        this(list, Pins.NONE);
    }

    private ListEditor(ListDocument list, Pins pins) {
        this.list = list;
        this.pins = pins;
    }

    public ListEditor keeping(Pins pinned) {
        return new ListEditor(list, pinned);
    }

    /** {@code audited} are all the feeds of the audit. In a table they show which column it read. */
    public static ListEditor of(String name, byte[] bytes, Set<FeedKey> audited) {
        return new ListEditor(ListFiles.naming(
                name, () -> ListDocument.read(name, bytes, ColumnChoice.holding(audited), warning -> {})));
    }

    /** Every entry, also if there is none. */
    public List<Subscription> subscriptions() {
        return list.subscriptions();
    }

    /** {@code past} has the list as it was before each earlier edit, the latest first, for putting feeds back. */
    public ListRevision revise(List<Amendment> amendments, List<FormerList> past) {
        Map<Boolean, List<Amendment>> adds =
                amendments.stream().collect(Collectors.partitioningBy(one -> one.kind() == Amendment.Kind.ADD));
        ListRevision added = add(requireNonNull(adds.get(true)), past);
        return added.then(new ListEditor(list.holding(added.bytes()), pins).change(requireNonNull(adds.get(false))));
    }

    private ListRevision add(List<Amendment> amendments, List<FormerList> past) {
        Reinsertion reinsertion = new Reinsertion(list);
        for (Step step : amendments.isEmpty() ? List.<Step>of() : Step.toward(amendments, list.mentions())) {
            ListChange change = ListChange.of(step, 0);
            past.stream()
                    .filter(former -> !former.took(step.feed().key()).isEmpty())
                    .findFirst()
                    .ifPresentOrElse(
                            former -> former.took(step.feed().key())
                                    .forEach(entry -> reinsertion.restore(former, entry, step.url(), change)),
                            () -> reinsertion.write(step.result(), change));
        }
        return reinsertion.revision("to_import.opml has it");
    }

    private ListRevision change(List<Amendment> amendments) {
        List<Mention> mentions = list.mentions();
        Map<Amendment, ListRevision.Skipped> skipped = new LinkedHashMap<>();
        List<Step> steps = Step.toward(amendments, mentions);
        steps.forEach(step -> obstacle(step).ifPresent(why -> skipped.putIfAbsent(step.cause(), skip(step, why))));
        // Another entry's step may rest on one that cannot be taken, so they are found anew for each try.
        List<Amendment> sound = ListDocument.soundPart(
                steps.stream()
                        .map(Step::cause)
                        .distinct()
                        .filter(one -> !skipped.containsKey(one))
                        .toList(),
                tried -> list.bears(splices(Step.toward(tried, mentions))));
        Set<Amendment> made = Set.copyOf(sound);
        steps.stream()
                .filter(step -> !made.contains(step.cause()))
                .forEach(step ->
                        skipped.putIfAbsent(step.cause(), skip(step, "the file would not read the same around it")));
        PinnedAims aims = aims(Step.toward(sound, mentions));
        List<Splice> splices = Splice.of(list, aims.possible());
        return new ListRevision(
                list.edited(Splice.editsOf(splices)).bytes(),
                splices.stream().map(Splice::change).toList(),
                Stream.concat(skipped.values().stream(), aims.skipped().stream())
                        .toList());
    }

    List<Splice> splices(List<Step> steps) {
        return Splice.of(list, aims(steps).possible());
    }

    private PinnedAims aims(List<Step> steps) {
        Map<Integer, Splice.Aim> aims = new HashMap<>();
        steps.stream()
                .filter(step -> step.kind() != Step.Kind.ADD
                        && !step.url().equals(step.feed().url()))
                .forEach(step -> aims.put(step.position(), new Splice.Aim(changeOf(step), step.url())));
        return PinnedAims.of(list, aims, pins);
    }

    private Optional<String> obstacle(Step step) {
        ListEntry entry = list.entries().get(step.position());
        Address to = step.to();
        if (to == null) {
            return Optional.of("other parts of the file depend on it")
                    .filter(why -> entry.removal().isEmpty());
        }
        if (entry.readdress().apply(to.withPassword()).isEmpty()) {
            return Optional.of("this format cannot hold another address");
        }
        return Optional.of("the reader would send its login or cookie to another host")
                .filter(why -> step.feed().wouldLeakTo(to));
    }

    private ListRevision.Skipped skip(Step step, String why) {
        return new ListRevision.Skipped(
                changeOf(step),
                why + "; " + (step.to() == null ? "remove it" : "change it to " + step.to()) + " yourself");
    }

    private ListChange changeOf(Step step) {
        return ListChange.of(step, list.entries().get(step.position()).line());
    }
}
