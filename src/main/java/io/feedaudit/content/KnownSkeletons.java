package io.feedaudit.content;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The formats that ROME has named. Feeds from one engine share their skeleton, so a few hundred cover most lists. */
final class KnownSkeletons {
    static final int MOST = 500;
    static final int LONGEST = 4096;

    private final Map<String, String> formats = new ConcurrentHashMap<>();

    @Nullable
    String formatOf(String skeleton) {
        return formats.get(skeleton);
    }

    void remember(String skeleton, String format) {
        if (skeleton.length() <= LONGEST && formats.size() < MOST) {
            formats.put(skeleton, format);
        }
    }
}
