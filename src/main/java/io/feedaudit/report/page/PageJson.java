package io.feedaudit.report.page;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.FolderPath;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.evidence.TokenMask;
import io.feedaudit.report.Advice;
import io.feedaudit.report.Change;
import io.feedaudit.report.Column;
import io.feedaudit.report.Label;
import io.feedaudit.report.Subgroup;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Group;
import io.feedaudit.result.Need;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Gist;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Titles;
import java.io.IOException;
import java.io.Writer;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A result as the page's script reads it; audit.js explains the keys. What is empty is left out, to keep it small. */
public final class PageJson {
    private static final ObjectMapper JSON = JsonMapper.builder(
                    new JsonFactoryBuilder().characterEscapes(new NoMarkup()).build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_DEFAULT, JsonInclude.Include.ALWAYS))
            .build();

    /** No group holds what the reader has set aside for good. */
    private static final Heading SET_ASIDE = new Heading("set_aside", "Set aside in your reader", "", false);

    private static final Heading DONE = new Heading("done", "Done", "These changes have been applied.", false);

    private static final Heading DONE_IN_THE_FILE = new Heading(
            DONE.key(),
            "Done in the file",
            "The file has been changed. If it is an export, your reader is unchanged; Finish has the steps.",
            false);

    /**
     * What differs between the report and the review.
     *
     * @param listed the subscriptions whose passwords the page may have
     * @param entered what addresses gave when the user entered them
     */
    public record Extras(
            Function<Row, Optional<Subgroup.Offer>> offers,
            Map<FeedKey, Subscription> listed,
            Map<String, FeedPreview> entered,
            SinceApply applied) {}

    private record Audit(
            long startedAt,
            long previousAt,
            String counts,
            List<Heading> groups,
            Map<String, String> reasons,
            Map<String, String> needs,
            @JsonInclude Iterable<Card> feeds) {}

    private record Heading(String key, String heading, String meaning, boolean toDo) {}

    private record Card(
            @JsonUnwrapped Listed listed,
            @JsonUnwrapped Seen seen,
            @JsonUnwrapped Posting posting,
            @JsonUnwrapped Offers offers,
            @JsonUnwrapped Outcome outcome) {}

    private record Listed(
            String url,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String link,

            String title,
            String source,
            List<List<String>> folders,
            boolean absent) {}

    private record Seen(
            String reason,
            String finding,
            String evidence,
            String status,
            String redirects,
            long millis,
            String marks,
            String lastPost,
            boolean read,
            String failingSince,
            String duplicateOf,
            String archive) {}

    private record Posting(
            String ownTitle, boolean retitled, float rate, String months, boolean silent, String lastTitle) {}

    private record Offers(
            String offer,
            String newUrl,
            boolean suggested,
            @Nullable Preview offered,
            @Nullable Preview entered,
            @Nullable Preview known,
            Map<String, String> unmasked) {}

    private record Outcome(
            String group,
            int urgency,
            String label,
            String need,
            boolean repeated,
            boolean thinned,
            String advice,
            @JsonUnwrapped Subgroup.@Nullable Offer command,
            String change,
            String was,
            String decision,
            String note) {}

    private record Preview(String title, String site, List<Headline> posts) {}

    private record Headline(String title, String day) {}

    private PageJson() {}

    public static void write(AuditResult result, Extras extras, Writer out) throws IOException {
        OffsetDateTime previous = result.previousRun();
        Stream<Heading> groups = Stream.of(Group.values())
                .map(group -> new Heading(group.key(), group.heading(), group.meaning(), group.isToDo()));
        Map<String, String> reasons = new LinkedHashMap<>();
        Stream.of(Reason.values()).forEach(reason -> reasons.put(reason.word(), reason.label()));
        Map<String, String> needs = new LinkedHashMap<>();
        Stream.of(Need.values()).forEach(need -> needs.put(key(need), need.label()));
        Heading done = result.finishing().way() == Finishing.Way.APPLY ? DONE : DONE_IN_THE_FILE;
        boolean foldersNest = result.invocation().reader().isEmpty();
        // Made one at a time, since a list may have tens of thousands.
        Iterable<Card> cards = () -> result.rows().stream()
                .map(row -> new Card(
                        listed(row, foldersNest),
                        seen(row),
                        posting(row, result),
                        offers(row, extras),
                        outcome(row, result, extras)))
                .iterator();
        JSON.writeValue(
                out,
                new Audit(
                        result.startedAt().toEpochSecond(),
                        previous == null ? 0 : previous.toEpochSecond(),
                        extras.applied().counts(result),
                        Stream.concat(groups, Stream.of(done, SET_ASIDE)).toList(),
                        reasons,
                        needs,
                        cards));
    }

    private static Listed listed(Row row, boolean foldersNest) {
        String link = link(row);
        List<List<String>> folders = row.listed().folders().stream()
                .filter(path -> !path.isEmpty())
                .map(path -> foldersNest ? FolderPath.names(path) : List.of(path))
                .filter(names -> !names.isEmpty())
                .toList();
        return new Listed(
                row.key().text(),
                link.equals(row.key().text()) ? null : link,
                row.listed().title(),
                row.listed().source(),
                folders,
                row.listed().absent());
    }

    private static Seen seen(Row row) {
        CheckResult checked = row.checked();
        String archived = checked.dead() && row.verdict().newAddress() == null ? link(row) : "";
        return new Seen(
                row.reason().word(),
                checked.finding(),
                checked.evidence(),
                checked.status(),
                Column.REDIRECTS.of(row),
                checked.elapsedMillis(),
                checked.marks(),
                Plain.day(row.lastKnownPost()),
                isRead(checked),
                Plain.day(checked.unreadSince()),
                Column.DUPLICATE_OF.of(row),
                // Following it must not hand a token to another site.
                archived.isEmpty() || TokenMask.holdsToken(archived)
                        ? ""
                        : "https://web.archive.org/web/*/" + archived);
    }

    private static boolean isRead(CheckResult checked) {
        return checked.lastPost() != null && checked.unreadSince() == null;
    }

    private static Posting posting(Row row, AuditResult result) {
        FeedPreview feed = row.checked().known();
        String listed = row.listed().title();
        String own = Plain.line(Column.FEED_TITLE.of(row));
        boolean named = !listed.isEmpty() && !listed.equals(row.key().text());
        boolean silent = row.reason() == Reason.STALE
                || row.verdict().has(Note.Sign.ALSO_STALE)
                || row.verdict().has(Note.Sign.OFF_RHYTHM);
        return new Posting(
                own.equals(listed) ? "" : own,
                named && !own.isEmpty() && !Titles.shareAWord(listed, own),
                feed == null ? 0 : (float) feed.rhythm().postsPerMonth().orElse(0),
                PostMonths.of(feed, isRead(row.checked()), result.startedAt().toInstant()),
                silent,
                silent && feed != null && !feed.latest().isEmpty()
                        ? Plain.line(feed.latest().get(0).title())
                        : "");
    }

    private static Offers offers(Row row, Extras extras) {
        Address offer = row.verdict().offer();
        Address chosen = row.newAddress();
        FeedPreview entered = chosen == null ? null : extras.entered().get(chosen.toString());
        boolean suggested = row.verdict().suggestion() != null;
        Subscription feed = extras.listed().get(row.key());
        Map<String, String> unmasked = new HashMap<>();
        Stream.of(offer, chosen)
                .filter(address -> address != null && address.login().contains(":"))
                .forEach(address -> unmasked.put(
                        address.toString(),
                        feed == null ? "" : feed.withOwnPassword(address).withPassword()));
        return new Offers(
                Objects.toString(offer, ""),
                Objects.toString(chosen, ""),
                suggested,
                preview(suggested ? row.checked().suggested() : null),
                preview(entered),
                preview(suggested || entered != null ? row.checked().known() : null),
                unmasked);
    }

    private static Outcome outcome(Row row, AuditResult result, Extras extras) {
        Decision decision = row.decision();
        String label = Label.of(row);
        boolean done = extras.applied().isDone(row);
        Optional<Change> change = Change.of(row, result);
        Gist was = row.checked().baseline();
        return new Outcome(
                done
                        ? DONE.key()
                        : row.isSetAsideForGood()
                                ? SET_ASIDE.key()
                                : row.group().key(),
                row.urgency(),
                label.equals(row.reason().label()) ? "" : label,
                done || row.need() == Need.NONE ? "" : key(row.need()),
                row.listed().repeated() && Label.needOf(row) == Need.DUPLICATE,
                row.copy() == Row.Copy.THINNED,
                extras.applied().adviceOn(row).orElseGet(() -> Advice.on(row)),
                extras.offers().apply(row).orElse(null),
                change.map(Change::words).orElse(""),
                change.isEmpty() || was == null ? "" : was.reason().word(),
                Column.DECISION.of(row),
                decision == null ? "" : decision.note());
    }

    private static String key(Need need) {
        return need.name().toLowerCase(Locale.ROOT);
    }

    private static @Nullable Preview preview(@Nullable FeedPreview feed) {
        return feed == null
                ? null
                : new Preview(
                        Plain.line(feed.title()),
                        feed.site(),
                        feed.latest().stream()
                                .map(post -> new Headline(Plain.line(post.title()), Plain.day(post.date())))
                                .toList());
    }

    /** Links come from parsed addresses only, which are always http or https. Empty if there is none. */
    private static String link(Row row) {
        return Address.parse(row.key().text()).map(Address::withoutLogin).orElse("");
    }

    /** Without a {@code <}, no text can end the script element that holds it. */
    private static final class NoMarkup extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] escapes = standardAsciiEscapesForJSON();
            escapes['<'] = ESCAPE_STANDARD;
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
