package io.feedaudit.cli;

import static java.util.Objects.requireNonNull;

import io.feedaudit.apply.reader.JournaledReader;
import io.feedaudit.apply.reader.api.EditableReader;
import io.feedaudit.apply.reader.api.FeedReader;
import io.feedaudit.apply.reader.api.GoogleReader;
import io.feedaudit.apply.reader.api.Miniflux;
import io.feedaudit.apply.reader.api.ReaderLogin;
import io.feedaudit.evidence.Address;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.store.Store;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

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

    /** The command that these options are part of. */
    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    boolean isGiven() {
        return miniflux != null || greader != null;
    }

    /** For an audit. Makes no request yet. */
    FeedReader open(Network network, ProcessContext context) {
        return new JournaledReader(
                openForChanges(network, context),
                new Store(requireNonNull(command).findOption("--out").getValue()));
    }

    EditableReader openForChanges(Network network, ProcessContext context) {
        OptionValues.checkOption(
                (miniflux == null) != (greader == null), "give one reader: --miniflux URL or --greader URL");
        ReaderLogin login = ReaderLogin.from(context.environment());
        OptionSpec quiet = requireNonNull(command).findOption("--quiet");
        Consumer<String> warnings = context.warnings(quiet != null && Boolean.TRUE.equals(quiet.getValue()));
        return miniflux != null
                ? new Miniflux(miniflux, login, network, warnings)
                : new GoogleReader(requireNonNull(greader), login, network, context.clock(), warnings);
    }
}
