package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.Network;
import io.feedaudit.reader.FeedReader;
import io.feedaudit.reader.GoogleReader;
import io.feedaudit.reader.Miniflux;
import io.feedaudit.reader.ReaderLogin;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which feed reader to talk to. */
final class ReaderOptions {
    @Option(
            names = "--miniflux",
            paramLabel = "URL",
            description =
                    "A Miniflux server. Login: FEED_AUDIT_READER_TOKEN, or FEED_AUDIT_READER_USER and FEED_AUDIT_READER_PASSWORD.")
    @Nullable
    Address miniflux;

    @Option(
            names = "--greader",
            paramLabel = "URL",
            description = "A Google Reader API, such as FreshRSS's /api/greader.php. Same login.")
    @Nullable
    Address greader;

    boolean isGiven() {
        return miniflux != null || greader != null;
    }

    /** Makes no request yet. */
    FeedReader open(Network network, Surroundings surroundings) {
        Units.require((miniflux == null) != (greader == null), "give one reader: --miniflux URL or --greader URL");
        ReaderLogin login = ReaderLogin.from(surroundings.environment());
        return miniflux != null
                ? new Miniflux(miniflux, login, network, surroundings.warnings(false))
                : new GoogleReader(
                        requireNonNull(greader), login, network, surroundings.clock(), surroundings.warnings(false));
    }
}
