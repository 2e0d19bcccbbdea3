package io.feedaudit.content;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.EntryIds;
import io.feedaudit.evidence.Feed;
import io.feedaudit.text.Markup;
import io.feedaudit.text.Plain;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Boils a feed's entries down to what verdicts need, as they stream past. */
final class Tally {
    /** A date without a zone is read as UTC, and may be that far ahead. */
    private static final Duration ZONE_SLACK = Duration.ofHours(14);

    /** Unrelated feeds share ids such as "1" or "post-7". */
    private static final int SHORTEST_DISTINCT_ID = 16;

    private static final int LONGEST_TITLE = 300;

    private final Payload payload;
    private final Consumer<Entry> listener;
    private final Instant horizon;
    private final long[] ids = new long[EntryIds.MOST];
    private int idCount;
    private int entries;
    private @Nullable Instant newest;

    Tally(Payload payload, Consumer<Entry> listener) {
        this.payload = payload;
        this.listener = listener;
        this.horizon = payload.at().plus(ZONE_SLACK);
    }

    /** The date of publication comes first: site generators stamp every entry as updated at each build. */
    void add(String id, String link, String title, String published, String updated) {
        Instant date = Dates.parse(published);
        if (date == null || date.isAfter(horizon)) {
            Instant other = Dates.parse(updated);
            date = other == null ? date : other;
        }
        entries++;
        if (date != null && !date.isAfter(horizon) && (newest == null || date.isAfter(newest))) {
            newest = date;
        }
        String name = id.isEmpty() ? link : id;
        if (idCount < ids.length && !(name.isEmpty() && title.isEmpty())) {
            ids[idCount++] = EntryIds.hash(
                    name.length() >= SHORTEST_DISTINCT_ID
                            ? name.substring(name.indexOf("://") + 1)
                            : name + "\n" + title + "\n" + (name.isEmpty() ? published : ""));
        }
        listener.accept(new Entry(id, link, title, date));
    }

    int entries() {
        return entries;
    }

    Feed toFeed(String format, Charset encoding, String title, String siteLink, String announced, String complaint) {
        boolean brokeOff = payload.ending() == Payload.Ending.BROKE_OFF;
        return new Feed(
                format,
                encoding.name(),
                Plain.cut(Plain.line(Markup.unescape(title)).strip(), LONGEST_TITLE),
                absolute(siteLink),
                entries,
                new EntryIds(Arrays.copyOf(ids, idCount)),
                newest != null && newest.isAfter(payload.at()) ? payload.at() : newest,
                absolute(announced),
                brokeOff ? "the body broke off" : Plain.cut(Plain.line(complaint), 200),
                payload.ending() == Payload.Ending.WHOLE,
                payload.hash(),
                payload.at(),
                List.of());
    }

    /** Without any login, since history keeps these. */
    private String absolute(String link) {
        return link.isBlank()
                ? ""
                : payload.address().resolve(link).map(Address::withoutLogin).orElse("");
    }
}
