package io.feedaudit.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Post;
import io.feedaudit.evidence.Rhythm;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.KnownList;
import io.feedaudit.plan.WantedList;
import io.feedaudit.plan.Watch;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListId;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.verdict.Action;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last run and the watch as earlier releases stored them. */
final class EarlierState {
    static final String WATCH = "watched.json";

    /** The third release had one name for every list that is no file. */
    static final ListId UNNAMED = new ListId.Piped(0);

    record Watchlist(List<Watched> entries) {}

    /** {@code list} is the options that named it. */
    record Watched(
            List<String> list, ObjectNode feed, @Nullable Instant removedAt) {
        Subscription subscription() {
            feed.withObjectProperty("reader").putNull("lastEntry");
            return StateJson.MAPPER.convertValue(feed.put("mayBeALink", false), Subscription.class);
        }
    }

    /** The cells of a row in format 1, under their names in format 2 or in {@code result.json}. */
    private static final List<String> CELLS = List.of(
            ("url title folders siteUrl source setAside - action reason new_url suggestion duplicateOf finding - dead -"
                            + " status finalUrl redirects checkedAt lastPost strikes elapsedMillis marks actionBefore reasonBefore")
                    .split(" ", -1));

    private EarlierState() {}

    /** The first release stored nothing but {@code result.json}. It has enough for {@code apply}, and no cleaned list. */
    static AuditResult fromResult(JsonNode result) throws IOException {
        if (result.path("format").asInt() != 1 || !result.path("feeds").isArray()) {
            throw new IOException("this version of feed-audit did not write it");
        }
        List<Row> rows = new ArrayList<>();
        for (JsonNode feed : result.path("feeds")) {
            ObjectNode cells = StateJson.MAPPER.createObjectNode();
            feed.properties().forEach(cell -> cells.set(cell.getKey(), cell.getValue()));
            Map.of(
                            "finding",
                            "detail",
                            "finalUrl",
                            "final_url",
                            "checkedAt",
                            "checked_at",
                            "lastPost",
                            "last_post",
                            "elapsedMillis",
                            "elapsed_ms")
                    .forEach((name, column) -> cells.set(name, feed.path(column)));
            rows.add(row(cells, verdict(cells), null, null, null));
        }
        return new AuditResult(
                OffsetDateTime.parse(result.path("started_at").asText("")),
                null,
                new Invocation(List.of(), List.of(), "", false),
                Finishing.by(Finishing.Way.BY_HAND),
                rows);
    }

    /** Arrays in the order of that release's records. */
    static AuditResult fromFormat1(JsonNode run) throws IOException {
        if (run.path(0).asInt() != 1) {
            throw new IOException("it is damaged");
        }
        List<Row> rows = new ArrayList<>();
        for (JsonNode row : run.valueStream().skip(6).toList()) {
            ObjectNode cells = StateJson.MAPPER.createObjectNode();
            IntStream.range(0, CELLS.size()).forEach(n -> cells.set(CELLS.get(n), row.path(n)));
            FeedPreview known = preview(row.path(26));
            cells.put("finding", Plain.sentence(cells.path("finding").asText()));
            cells.set("lastWorked", row.path(26).path(3));
            String before = cells.path("actionBefore").asText() + " "
                    + cells.path("reasonBefore").asText();
            rows.add(row(
                    cells, verdict(cells), before.isBlank() ? null : Gist.parse(before), known, preview(row.path(27))));
        }
        return result(
                run.path(1),
                run.path(2),
                new Invocation(
                        ids(texts(run.path(5))),
                        List.of(),
                        run.path(3).asText(),
                        run.path(4).asBoolean()),
                false,
                rows);
    }

    /** It had texts in place of times and addresses, and options in place of the lists. */
    static AuditResult fromFormat2(JsonNode run) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (JsonNode row : run.required("rows")) {
            JsonNode checked = row.required("checked");
            ObjectNode cells = StateJson.MAPPER
                    .createObjectNode()
                    .put("url", row.required("listed").required("key").asText());
            Stream.of(row.path("listed"), checked)
                    .flatMap(JsonNode::propertyStream)
                    .forEach(cell -> cells.set(cell.getKey(), cell.getValue()));
            JsonNode before = checked.path("before");
            rows.add(row(
                    cells,
                    StateJson.MAPPER.treeToValue(checked.required("verdict"), Verdict.class),
                    before.isObject()
                            ? Gist.parse(before.path("action").asText() + " "
                                    + before.path("reason").asText() + " "
                                    + String.join(" ", texts(before.path("notes"))))
                            : null,
                    previewOfFormat2(checked.path("known")),
                    previewOfFormat2(checked.path("suggested"))));
        }
        Invocation invocation = new Invocation(
                ids(texts(run.path("applyTarget"))),
                texts(run.path("options")),
                run.path("cleanedName").asText(),
                run.path("excel").asBoolean());
        return result(
                run.path("startedAt"),
                run.path("previousRun"),
                invocation,
                run.path("export").isObject(),
                rows);
    }

    /** Only the last run tells a list's feeds, by which it would be known under a new name. */
    static List<KnownList> lists(Watchlist watch, Store store) {
        Map<ListId, List<Watched>> byList = new LinkedHashMap<>();
        WantedList last = null;
        List<Subscription> listed = List.of();
        try {
            listed = store.lastList().subscriptions();
            last = new WantedList(store.lastRun(), store.decisions(null).read());
            last.result().invocation().lists().forEach(id -> byList.put(id, new ArrayList<>()));
        } catch (BadInputException expected) {
            // The watch goes on without it.
        }
        Set<ListId> audited = Set.copyOf(byList.keySet());
        Set<FeedKey> keys = listed.stream().map(Subscription::key).collect(Collectors.toSet());
        watch.entries()
                .forEach(entry -> ids(entry.list())
                        .forEach(id -> byList.computeIfAbsent(id, first -> new ArrayList<>())
                                .add(entry)));
        List<KnownList> lists = new ArrayList<>();
        for (Map.Entry<ListId, List<Watched>> one : byList.entrySet()) {
            List<Watch.Applied> applied = one.getValue().stream()
                    .filter(entry -> audited.contains(one.getKey())
                            && keys.contains(entry.subscription().key()))
                    .flatMap(entry -> Stream.ofNullable(entry.removedAt())
                            .map(at ->
                                    new Watch.Applied(at, entry.subscription().key(), null)))
                    .toList();
            KnownList list = KnownList.blank(one.getKey(), KnownLists.nameOf(one.getKey(), store.folder()))
                    .with(new Watch(
                            one.getValue().stream()
                                    .map(entry ->
                                            new Watch.Departure(entry.subscription(), null, true, entry.removedAt()))
                                    .toList(),
                            applied));
            lists.add(last != null && audited.contains(one.getKey()) ? list.expecting(last.result(), listed) : list);
        }
        return lists;
    }

    private static AuditResult result(
            JsonNode startedAt, JsonNode previous, Invocation invocation, boolean opml, List<Row> rows) {
        return new AuditResult(
                OffsetDateTime.parse(startedAt.asText()),
                previous.asText().isEmpty() ? null : OffsetDateTime.parse(previous.asText()),
                invocation,
                Finishing.by(
                        !invocation.canBeApplied()
                                ? Finishing.Way.BY_HAND
                                : opml ? Finishing.Way.EITHER : Finishing.Way.APPLY),
                rows);
    }

    private static List<ListId> ids(List<String> options) {
        if (options.isEmpty()) {
            return List.of(UNNAMED);
        }
        return options.get(0).equals("--list")
                ? options.stream().skip(1).<ListId>map(ListId.Saved::new).toList()
                : List.of(new ListId.InReader(
                        options.get(0).equals("--miniflux") ? ListId.Api.MINIFLUX : ListId.Api.GREADER,
                        address(options.get(1))));
    }

    private static Row row(
            JsonNode cells,
            Verdict verdict,
            @Nullable Gist before,
            @Nullable FeedPreview known,
            @Nullable FeedPreview suggested) {
        UnaryOperator<String> text = name -> cells.path(name).asText("");
        String day = text.apply("lastPost");
        Instant newest = known == null ? null : known.newestPost();
        List<Integer> redirects = Pattern.compile("\\d+")
                .matcher(text.apply("redirects"))
                .results()
                .map(status -> Integer.valueOf(status.group()))
                .toList();
        return new Row(
                new ListedFeed(
                        new FeedKey(text.apply("url")),
                        text.apply("title"),
                        texts(cells.path("folders")),
                        text.apply("siteUrl"),
                        text.apply("source"),
                        cells.path("setAside").asBoolean()
                                ? ListedFeed.Presence.SET_ASIDE
                                : verdict.reason() == Reason.CAME_BACK
                                        ? ListedFeed.Presence.ABSENT
                                        : ListedFeed.Presence.LISTED),
                new CheckResult(
                        text.apply("finding"),
                        text.apply("evidence"),
                        cells.path("dead").asBoolean(),
                        text.apply("status"),
                        redirects,
                        redirects.isEmpty()
                                ? null
                                : Address.parse(text.apply("finalUrl")).orElse(null),
                        OffsetDateTime.parse(text.apply("checkedAt")),
                        day.isEmpty()
                                ? null
                                : newest != null && Plain.day(newest).equals(day)
                                        ? newest
                                        : Instant.parse(day + "T23:59:59Z"),
                        cells.path("strikes").asInt(),
                        cells.path("elapsedMillis").asLong(),
                        text.apply("marks"),
                        time(cells.path("lastWorked")),
                        time(cells.path("unreadSince")),
                        before,
                        /* baseline= */ before,
                        known,
                        suggested),
                verdict);
    }

    private static Verdict verdict(JsonNode cells) {
        Gist gist = Gist.parse(
                cells.path("action").asText() + " " + cells.path("reason").asText());
        String duplicateOf = cells.path("duplicateOf").asText();
        return new Verdict(
                gist.action(),
                gist.reason(),
                List.of(),
                gist.action() == Action.REPLACE ? address(cells.path("new_url").asText()) : null,
                Address.parse(cells.path("suggestion").asText()).orElse(null),
                duplicateOf.isEmpty() ? null : new FeedKey(duplicateOf),
                null);
    }

    private static @Nullable FeedPreview preview(JsonNode feed) {
        if (!feed.isArray()) {
            return null;
        }
        List<Post> latest = new ArrayList<>();
        for (int n = 4; n < feed.size(); n += 2) {
            latest.add(new Post(feed.path(n).asText(), time(feed.path(n + 1))));
        }
        return new FeedPreview(
                feed.path(0).asText(),
                feed.path(1).asText(),
                time(feed.path(2)),
                Instant.ofEpochMilli(feed.path(3).asLong()),
                latest,
                Rhythm.UNKNOWN);
    }

    private static @Nullable FeedPreview previewOfFormat2(JsonNode feed) throws IOException {
        return feed instanceof ObjectNode fields
                ? StateJson.MAPPER.treeToValue(
                        fields.set("rhythm", StateJson.MAPPER.valueToTree(Rhythm.UNKNOWN)), FeedPreview.class)
                : null;
    }

    private static Address address(String text) {
        return Address.parse(text).orElseThrow(() -> new IllegalArgumentException("it has an unusable address"));
    }

    private static @Nullable Instant time(JsonNode millis) {
        return millis.asText("").isEmpty() ? null : Instant.ofEpochMilli(millis.asLong());
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
