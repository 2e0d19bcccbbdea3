package io.feedaudit.apply.reader.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Moves feeds between the folders of a Google Reader API. Where a feed has one folder, adding a label moves it, and
 * CommaFeed and FreshAPI take a removal after that to mean no folder at all. Elsewhere labels add up.
 */
final class FolderLabels {
    private final GoogleReaderApi api;
    private Labels labels = Labels.UNKNOWN;

    private enum Labels {
        UNKNOWN,
        REPLACE,
        ADD_UP
    }

    FolderLabels(GoogleReaderApi api) {
        this.api = api;
    }

    static List<String> of(JsonNode feed) {
        return feed.path("categories")
                .valueStream()
                .map(folder -> folder.path("label").asText(""))
                .filter(label -> !label.isEmpty())
                .toList();
    }

    static String fields(String name, List<String> folders) {
        return folders.stream()
                .map(folder -> "&" + GoogleReaderSession.field(name, "user/-/label/" + folder))
                .collect(Collectors.joining());
    }

    void move(FeedSnapshot feed, List<String> folders) {
        List<String> leaving =
                feed.folders().stream().filter(name -> !folders.contains(name)).toList();
        if (!folders.isEmpty()) {
            api.edit("edit", feed.id(), fields("a", folders));
        }
        if (!leaving.isEmpty() && (folders.isEmpty() || addUp(feed))) {
            api.edit("edit", feed.id(), fields("r", leaving));
        }
    }

    /** The first move shows it. */
    private boolean addUp(FeedSnapshot moved) {
        if (labels == Labels.UNKNOWN) {
            boolean inSeveral = api.subscriptions(
                            feed -> feed.path("id").asText("").equals(moved.id()) && of(feed).size() > 1)
                    .contains(true);
            labels = inSeveral ? Labels.ADD_UP : Labels.REPLACE;
        }
        return labels == Labels.ADD_UP;
    }
}
