package io.feedaudit.lists;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.text.Edit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts entries back into a list: by switching them on again, or into the line or item that they shared, or beside a former
 * neighbour, or else at the end of their folder, or else it says so.
 */
final class Reinsertion {
    /** So many lines above an empty folder's first entry may be needed to tell it from others. */
    private static final int MOST_LINES_ABOVE = 8;

    private static final Pattern NO_WORD = Pattern.compile("[^\\p{L}\\d]");

    private final ListDocument list;
    private final String text;
    private final Map<List<String>, Edit> spans = new HashMap<>();
    private final Map<String, Edit> lastInContext = new HashMap<>();
    private final Map<String, List<ListFormat.Paused>> paused = new HashMap<>();
    private final Map<FormerList, List<Lost>> lost = new LinkedHashMap<>();
    private final List<Map.Entry<Subscription, ListChange>> unwritten = new ArrayList<>();

    /** {@code url} is the address that it comes back with. */
    private record Lost(ListEntry entry, String url, ListChange change) {}

    Reinsertion(ListDocument list) {
        this.list = list;
        this.text = list.contents().text();
    }

    /** The entry as it was written. */
    void restore(FormerList former, ListEntry entry, String url, ListChange change) {
        lost.computeIfAbsent(former, first -> new ArrayList<>()).add(new Lost(entry, url, change));
    }

    /** A feed of which no entry is known. Only OPML can be given one. */
    void write(Subscription feed, ListChange change) {
        unwritten.add(Map.entry(feed, change));
    }

    /** {@code advice} is for the feeds that find no place. */
    ListRevision revision(String advice) {
        if (lost.isEmpty() && unwritten.isEmpty()) {
            return ListRevision.none(list.contents().bytes());
        }
        for (ListEntry entry : list.entries()) {
            if (entry.removal().size() == 1) {
                spans.put(
                        List.of(entry.context(), entry.subscription().url()),
                        entry.removal().get(0));
                lastInContext.put(entry.context(), entry.removal().get(0));
            }
        }
        list.format()
                .paused(text)
                .forEach(
                        one -> paused.computeIfAbsent(one.entry().subscription().url(), first -> new ArrayList<>())
                                .add(one));
        List<ListRevision.Skipped> skipped = new ArrayList<>();
        unwritten.stream()
                .filter(one -> !list.isOpml())
                .forEach(one -> skipped.add(
                        new ListRevision.Skipped(one.getValue(), "it was not apply that removed it here; " + advice)));
        String moved = "the folder, table or section that it stood in has changed or gone; " + advice;
        List<Splice> splices = new ArrayList<>();
        lost.forEach((former, entries) -> place(former, entries, splices, one -> {
            if (list.isOpml()) {
                write(one.entry().subscription().withUrl(one.url()), one.change());
            } else {
                skipped.add(new ListRevision.Skipped(one.change(), moved));
            }
        }));
        splices.addAll(list.isOpml() ? outlines() : List.of());
        return new ListRevision(list.contents().bytes(), List.of(), skipped)
                .then(list.revised(splices, change -> moved));
    }

    /** In their former order, so that those which share a place keep it. */
    private void place(FormerList former, List<Lost> entries, List<Splice> splices, Consumer<Lost> homeless) {
        Map<ListEntry, Lost> wanted = new HashMap<>();
        entries.forEach(one -> wanted.put(one.entry(), one));
        Map<String, String> moves = new HashMap<>();
        former.changes().forEach(change -> moves.put(change.url(), change.newUrl()));
        Map<String, List<ListEntry>> contexts =
                former.document().entries().stream().collect(Collectors.groupingBy(ListEntry::context));
        for (String context :
                entries.stream().map(one -> one.entry().context()).distinct().toList()) {
            List<ListEntry> siblings = requireNonNull(contexts.get(context));
            Function<ListEntry, @Nullable String> urlNow = entry -> Stream.of(
                            entry.subscription().url(),
                            moves.getOrDefault(entry.subscription().url(), ""))
                    .filter(url -> spans.containsKey(List.of(context, url)))
                    .findFirst()
                    .orElse(null);
            Function<ListEntry, @Nullable Edit> now =
                    entry -> spans.get(List.of(context, requireNonNullElse(urlNow.apply(entry), "")));
            Integer at = siblings.stream()
                    .flatMap(entry -> Stream.ofNullable(now.apply(entry)))
                    .map(Edit::start)
                    .findFirst()
                    .or(() -> Optional.ofNullable(lastInContext.get(context)).map(Edit::end))
                    .or(() -> afterWhatStoodAbove(former.document(), siblings.get(0)))
                    .orElse(null);
            Map<List<Edit>, List<ListEntry>> lines =
                    siblings.stream().collect(Collectors.groupingBy(ListEntry::removal));
            Map<ListEntry, Integer> belowGaps = belowGaps(siblings, now);
            for (ListEntry entry : siblings) {
                at = belowGaps.getOrDefault(entry, at);
                Lost one = wanted.get(entry);
                Edit span = now.apply(entry);
                if (one == null) {
                    at = span == null ? at : Integer.valueOf(span.end());
                    continue;
                }
                List<ListEntry> sharing = requireNonNull(lines.get(entry.removal()));
                Function<ListEntry, @Nullable String> stayed =
                        other -> wanted.containsKey(other) ? null : urlNow.apply(other);
                String written = written(
                        former.document(),
                        sharing,
                        other -> wanted.containsKey(other) ? wanted.get(other).url() : urlNow.apply(other));
                ListEntry host = sharing.stream()
                        .filter(other -> stayed.apply(other) != null)
                        .findFirst()
                        .orElse(null);
                List<Edit> edits = host != null
                        ? replacement(
                                requireNonNull(now.apply(host)), written(former.document(), sharing, stayed), written)
                        : resumption(one, written);
                if (edits.isEmpty() && host == null && at != null) {
                    edits = List.of(list.insertion(written, at));
                }
                if (edits.isEmpty()) {
                    homeless.accept(one);
                } else {
                    splices.add(new Splice(one.change(), "", one.url(), context, edits));
                }
            }
        }
    }

    /**
     * A comment or an empty line may head a group of entries. For the first of each group, this gives where the group
     * begins now, if any of it is left.
     */
    private static Map<ListEntry, Integer> belowGaps(
            List<ListEntry> siblings, Function<ListEntry, @Nullable Edit> now) {
        Map<ListEntry, Integer> starts = new HashMap<>();
        ListEntry first = siblings.get(0);
        int end = Integer.MAX_VALUE;
        for (ListEntry entry : siblings) {
            for (Edit former : entry.removal()) {
                first = former.start() > end ? entry : first;
                end = former.end();
            }
            Edit span = now.apply(entry);
            if (span != null) {
                starts.putIfAbsent(first, span.start());
            }
        }
        return starts;
    }

    /** None unless the list has the entry switched off: under its title, or else for its purpose. */
    private List<Edit> resumption(Lost one, String written) {
        Subscription feed = one.entry().subscription();
        List<ListFormat.Paused> alike = paused.getOrDefault(feed.url(), List.of());
        ListFormat.Paused found = Stream.concat(
                        alike.stream()
                                .filter(other ->
                                        other.entry().subscription().title().equals(feed.title())),
                        alike.stream()
                                .filter(other -> other.entry()
                                        .purpose()
                                        .equals(one.entry().purpose())))
                .findFirst()
                .orElse(null);
        if (found == null) {
            return List.of();
        }
        alike.remove(found);
        return Stream.concat(
                        found.resume().apply(written).stream(), found.entry().readdress().apply(one.url()).stream())
                .toList();
    }

    /** None if the user has changed the words of that line or item, which would be lost. */
    private List<Edit> replacement(Edit span, String expected, String written) {
        String present = span.replacedIn(text);
        if (!NO_WORD.matcher(present)
                .replaceAll("")
                .equals(NO_WORD.matcher(expected).replaceAll(""))) {
            return List.of();
        }
        int start = span.end() - present.stripLeading().length();
        return List.of(new Edit(
                start, start + present.strip().length(), written.strip().replaceAll("\r\n|\r|\n", Line.endIn(text))));
    }

    /** For a folder that has no entry left: its heading, key or opening tag, with as many lines as make that unique. */
    private Optional<Integer> afterWhatStoodAbove(ListDocument former, ListEntry first) {
        String above = former.contents()
                .text()
                .substring(
                        0,
                        first.removal().isEmpty() ? 0 : first.removal().get(0).start());
        List<String> lines = above.substring(Math.max(0, above.length() - 4000))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        long lineEnds = Pattern.compile("\\R")
                .matcher(above.substring(above.stripTrailing().length()))
                .results()
                .count();
        String pattern = "(?:[ \\t]*+\\R){0," + lineEnds + "}";
        for (int count = 1; count <= Math.min(lines.size(), MOST_LINES_ABOVE); count++) {
            pattern = Pattern.quote(lines.get(lines.size() - count)) + (count == 1 ? "" : "\\s*+") + pattern;
            List<MatchResult> found =
                    Pattern.compile(pattern).matcher(text).results().limit(2).toList();
            if (found.size() == 1) {
                return Optional.of(found.get(0).end());
            }
        }
        return Optional.of(lines.isEmpty() ? 0 : text.length())
                .filter(end -> first.context().isEmpty() || (lines.isEmpty() && lastInContext.isEmpty()));
    }

    /** The line, row or element of these entries, with each at its {@code address}, and without those that have none. */
    private static String written(
            ListDocument former, List<ListEntry> sharing, Function<ListEntry, @Nullable String> address) {
        int firstStaying = IntStream.range(0, sharing.size())
                .filter(n -> address.apply(sharing.get(n)) != null)
                .findFirst()
                .orElse(-1);
        List<Edit> inside = new ArrayList<>();
        for (int n = 0; n < sharing.size(); n++) {
            ListEntry entry = sharing.get(n);
            String url = address.apply(entry);
            if (url == null) {
                inside.addAll(entry.drop().apply(Splice.staying(firstStaying, n)));
            } else if (!url.equals(entry.subscription().url())) {
                inside.addAll(entry.readdress().apply(url));
            }
        }
        return former.written(sharing.get(0), inside);
    }

    /** New outlines at the end of their folders, and the folders that the list lacks at its end. */
    private List<Splice> outlines() {
        Map<Edit, List<Splice>> byPlace = new LinkedHashMap<>();
        Map<Edit, List<Subscription>> feeds = new HashMap<>();
        Edit end = Edit.insert(text.length(), "");
        for (Map.Entry<Subscription, ListChange> one : unwritten) {
            for (String folder : one.getKey().places()) {
                Edit last = lastInContext.getOrDefault(folder, end);
                feeds.computeIfAbsent(last, first -> new ArrayList<>())
                        .add(one.getKey().withFolders(last.equals(end) ? List.of(folder) : List.of()));
                byPlace.computeIfAbsent(last, first -> new ArrayList<>())
                        .add(new Splice(one.getValue(), "", one.getKey().url(), folder, new ArrayList<>()));
            }
        }
        byPlace.forEach((last, splices) -> {
            String indent = last.equals(end) ? "    " : last.replacedIn(text).replaceFirst("(?s)\\S.*", "");
            Edit edit = list.insertion(OpmlWriter.outlines(requireNonNull(feeds.get(last)), indent), last.end());
            splices.forEach(splice -> splice.edits().add(edit));
        });
        return byPlace.values().stream().flatMap(List::stream).toList();
    }
}
