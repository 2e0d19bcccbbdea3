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
import io.feedaudit.report.Subgroup;
import io.feedaudit.report.Wording;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.FeedPreview;
import io.feedaudit.result.Group;
import io.feedaudit.result.Row;
import io.feedaudit.text.Plain;
import io.feedaudit.verdict.Note;
import io.feedaudit.verdict.Policy;
import io.feedaudit.verdict.Reason;
import java.io.IOException;
import java.io.Writer;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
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

    /**
     * What differs between the report and the review.
     *
     * @param listed the subscriptions whose passwords the page may have
     * @param entered what addresses gave when the user entered them
     */
    public record Extras(
            Function<Row, Optional<Subgroup.Offer>> offers,
            Map<FeedKey, Subscription> listed,
            Map<String, FeedPreview> entered) {}

    private record Audit(
            long startedAt,
            long previousAt,
            String counts,
            String unreadAfter,
            List<Heading> groups,
            Map<String, String> reasons,
            @JsonInclude Iterable<Card> feeds) {}

    private record Heading(String key, String heading, String meaning, boolean toDo) {}

    private record Card(
            @JsonUnwrapped Listed listed,
            @JsonUnwrapped Seen seen,
            @JsonUnwrapped Offers offers,
            @JsonUnwrapped Outcome outcome) {}

    private record Listed(
            String url,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String link,

            String title,
            String source,
            List<List<String>> folders) {}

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
            String unreadSince,
            boolean unread,
            String duplicateOf,
            String archive) {}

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
            String advice,
            @JsonUnwrapped Subgroup.@Nullable Offer command,
            String change,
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
        boolean foldersNest = result.invocation().reader().isEmpty();
        // Made one at a time, since a list may have tens of thousands.
        Iterable<Card> cards = () -> result.rows().stream()
                .map(row -> new Card(
                        listed(row, foldersNest), seen(row), offers(row, extras), outcome(row, result, extras)))
                .iterator();
        JSON.writeValue(
                out,
                new Audit(
                        result.startedAt().toEpochSecond(),
                        previous == null ? 0 : previous.toEpochSecond(),
                        Wording.counts(result),
                        Plain.span(Policy.UNREAD_AFTER),
                        Stream.concat(groups, Stream.of(SET_ASIDE)).toList(),
                        reasons,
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
                folders);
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
                checked.lastPost() != null && checked.unreadSince() == null,
                Plain.day(checked.unreadSince()),
                row.verdict().has(Note.Sign.UNREAD),
                Column.DUPLICATE_OF.of(row),
                // Following it must not hand a token to another site.
                archived.isEmpty() || TokenMask.holdsToken(archived)
                        ? ""
                        : "https://web.archive.org/web/*/" + archived);
    }

    private static Offers offers(Row row, Extras extras) {
        Address offer = row.verdict().offer();
        Address chosen = row.newAddress();
        FeedPreview entered = chosen == null ? null : extras.entered().get(chosen.toString());
        boolean suggested = row.verdict().suggestion() != null;
        boolean compared =
                suggested || entered != null || row.listed().title().isEmpty() || row.reason() == Reason.STALE;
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
                preview(compared ? row.checked().known() : null),
                unmasked);
    }

    private static Outcome outcome(Row row, AuditResult result, Extras extras) {
        Decision decision = row.decision();
        String label = Wording.label(row);
        return new Outcome(
                row.isSetAsideForGood() ? SET_ASIDE.key() : row.group().key(),
                row.urgency(),
                label.equals(row.reason().label()) ? "" : label,
                Advice.on(row),
                extras.offers().apply(row).orElse(null),
                Change.of(row, result).map(Change::words).orElse(""),
                Column.DECISION.of(row),
                decision == null ? "" : decision.note());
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
