package io.feedaudit.store;

import io.feedaudit.evidence.Spellings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.KnownList;
import io.feedaudit.plan.Watch;
import io.feedaudit.result.ListId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every list that has been audited or changed under one {@code --out}, the latest first. Change it under the store's lock. */
public final class KnownLists {
    private final Store store;
    private final List<KnownList> lists;

    /** The names whose journals are to be copied, by the name of the copy. */
    private final Map<String, String> copies = new HashMap<>();

    private @Nullable Instant lastApply;

    record Stored(int format, @Nullable Instant lastApply, List<KnownList> lists) {
        static final int FORMAT = 1;
    }

    KnownLists(Store store, Stored stored) {
        this.store = store;
        this.lists = new ArrayList<>(stored.lists());
        this.lastApply = stored.lastApply();
    }

    public List<KnownList> all() {
        return List.copyOf(lists);
    }

    public Optional<KnownList> named(ListId id) {
        String name = nameOf(id, store.folder());
        return lists.stream().filter(list -> list.name().equals(name)).findFirst();
    }

    /** The list of this name; or else the latest that resembles it, still under its own name; or else a new one. */
    public KnownList find(ListId id, List<Subscription> feeds) {
        return named(id)
                .filter(list -> !(id instanceof ListId.Piped))
                .or(() -> lists.stream().filter(list -> list.resembles(feeds)).findFirst())
                .or(() -> lists.stream()
                        .filter(list -> list.id().equals(EarlierState.UNNAMED)
                                && !id.canBeChanged()
                                && list.feeds().isEmpty())
                        .findFirst())
                .orElseGet(() -> KnownList.blank(id, nameOf(id, store.folder())));
    }

    /** The watch of all these lists. */
    public Watch watchOf(List<ListId> ids) {
        return ids.stream()
                .flatMap(id -> named(id).stream())
                .map(KnownList::watch)
                .reduce(Watch.NONE, Watch::and);
    }

    /** Keeps it under this name. If it had another, it is a copy, with the journal. */
    public KnownList put(ListId id, KnownList list) {
        KnownList named = list.as(id, nameOf(id, store.folder()));
        if (!named.name().equals(list.name())) {
            copies.put(named.name(), list.name());
        }
        lists.removeIf(other -> other.name().equals(named.name()));
        lists.add(0, named);
        return named;
    }

    /** The time of an apply, which tells it from every other, also in the journals of several files. */
    public Instant nextApply(Instant now) {
        Instant at = now.truncatedTo(ChronoUnit.MILLIS);
        lastApply = lastApply == null || at.isAfter(lastApply) ? at : lastApply.plusMillis(1);
        return lastApply;
    }

    public void stage(StagedFiles files) {
        copies.forEach((name, former) -> store.stageJournalCopy(files, former, name));
        store.stage(files, Store.LISTS, new Stored(Stored.FORMAT, lastApply, lists));
    }

    /** A file goes by the way to it from {@code --out}, so that a project can move with its reports. */
    static String nameOf(ListId id, Path out) {
        if (!(id instanceof ListId.Saved saved)) {
            return id instanceof ListId.InReader reader
                    ? reader.api() + " " + Spellings.bare(reader.address().withoutLogin())
                    : id instanceof ListId.Published list ? list.address().toString() : id.toString();
        }
        Path file = Path.of(saved.path());
        try {
            // A list that an earlier release knew may have been renamed since.
            file = Files.exists(file)
                    ? file.toRealPath()
                    : file.resolveSibling("").toRealPath().resolve(file.getFileName());
            Path folder = out.toRealPath();
            return "list " + (Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file);
        } catch (IOException gone) {
            return "list " + file;
        }
    }
}
