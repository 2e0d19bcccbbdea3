package io.feedaudit.diagnose.crawl;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;

/** One fetch by CCBot, as a line of the index of the crawl with that id. */
record Capture(String crawl, ObjectNode line) {
    static final Comparator<Capture> OLDEST_FIRST = Comparator.comparing(Capture::timestamp);

    String url() {
        return field("url");
    }

    String timestamp() {
        return field("timestamp");
    }

    String day() {
        return timestamp().replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d).*", "$1-$2-$3");
    }

    String status() {
        return field("status");
    }

    boolean refused() {
        return status().equals("403");
    }

    /** Empty if the line lacks it. */
    String field(String name) {
        return line.path(name).asText("");
    }
}
