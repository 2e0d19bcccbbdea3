package io.feedaudit.cli;

import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.GoogleReader;
import io.feedaudit.apply.reader.api.Miniflux;
import io.feedaudit.apply.reader.api.ReaderLogin;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.ListId;
import java.util.Optional;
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

    Optional<ListId.InReader> id() {
        OptionValues.checkOption(
                miniflux == null || greader == null, "give one reader: --miniflux URL or --greader URL");
        return Optional.ofNullable(miniflux != null ? miniflux : greader)
                .map(address ->
                        new ListId.InReader(miniflux != null ? ListId.Api.MINIFLUX : ListId.Api.GREADER, address));
    }

    /** The reverse of {@link #id}. */
    static String option(ListId.InReader id) {
        return (id.api() == ListId.Api.MINIFLUX ? "--miniflux=" : "--greader=")
                + id.address().withPassword();
    }

    /** Makes no request yet. */
    static EditableReader open(ListId.InReader id, Network network, ProcessContext context, boolean quiet) {
        ReaderLogin login = ReaderLogin.from(context.environment());
        return switch (id.api()) {
            case MINIFLUX -> new Miniflux(id.address(), login, network, context.warnings(quiet));
            case GREADER -> new GoogleReader(id.address(), login, network, context.clock(), context.warnings(quiet));
        };
    }
}
