package io.feedaudit.testing;

import io.feedaudit.evidence.Address;
import io.feedaudit.evidence.FeedKey;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.plan.Amendment;
import io.feedaudit.plan.WantedList;
import io.feedaudit.result.AuditResult;
import io.feedaudit.result.CheckResult;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.result.Finishing;
import io.feedaudit.result.Invocation;
import io.feedaudit.result.ListedFeed;
import io.feedaudit.result.Row;
import io.feedaudit.verdict.Reason;
import io.feedaudit.verdict.Verdict;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows and amendments with no audit behind them. */
public final class Rowed {
    private Rowed() {}

    public static Row row(String url, Verdict verdict) {
        return row(url, verdict, ListedFeed.Presence.LISTED, List.of(), null);
    }

    public static Row row(
            String url, Verdict verdict, ListedFeed.Presence presence, List<Integer> redirects, @Nullable Address end) {
        return new Row(
                new ListedFeed(new FeedKey(url), "", List.of(), "", "", presence),
                new CheckResult(
                        "",
                        "",
                        false,
                        "200",
                        redirects,
                        end,
                        Facts.NOW.atOffset(ZoneOffset.UTC),
                        null,
                        0,
                        0,
                        "",
                        null,
                        null,
                        null,
                        null,
                        null,
                        null),
                verdict);
    }

    public static WantedList wanted(List<Row> rows, List<Decision> decisions) {
        return new WantedList(
                new AuditResult(
                        Facts.NOW.atOffset(ZoneOffset.UTC),
                        null,
                        new Invocation(List.of(), List.of(), "", false),
                        Finishing.by(Finishing.Way.APPLY),
                        rows),
                new Decisions(Map.of()).edited(decisions, List.of()));
    }

    /** It is dropped, unless it has a new address. */
    public static Amendment amendment(FeedKey key, @Nullable Address to) {
        Verdict verdict = to == null ? Verdict.drop(Reason.GONE) : Verdict.replace(Reason.MOVED, to);
        return new Amendment(
                to == null ? Amendment.Kind.DROP : Amendment.Kind.MOVE,
                row(key.text(), verdict),
                Subscription.of(key.text()),
                to);
    }

    public static Amendment addition(Subscription feed, @Nullable Address to) {
        return new Amendment(Amendment.Kind.ADD, row(feed.url(), Verdict.keep(Reason.CAME_BACK)), feed, to);
    }
}
