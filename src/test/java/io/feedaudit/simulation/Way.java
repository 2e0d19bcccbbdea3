package io.feedaudit.simulation;

import io.feedaudit.apply.reader.DeletionPolicy;
import io.feedaudit.apply.reader.api.ReaderKind;
import org.jspecify.annotations.Nullable;

/** Where the simulated user keeps the subscriptions, and so how they finish. */
enum Way {
    NEWSBOAT,
    OPML,
    BY_HAND,
    MINIFLUX(ReaderKind.MINIFLUX, DeletionPolicy.NONE),
    FRESHRSS(ReaderKind.FRESHRSS, DeletionPolicy.ALL),
    GOOGLE_READER(ReaderKind.OTHER_GOOGLE_READER, DeletionPolicy.NONE);

    final @Nullable ReaderKind reader;
    final DeletionPolicy deletion;

    Way() {
        this(null, DeletionPolicy.ALL);
    }

    Way(@Nullable ReaderKind reader, DeletionPolicy deletion) {
        this.reader = reader;
        this.deletion = deletion;
    }
}
