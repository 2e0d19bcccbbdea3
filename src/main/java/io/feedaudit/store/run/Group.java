package io.feedaudit.store.run;

/** The headings under which every summary lists the feeds. */
public enum Group {
    DROP("Drop"),
    REPLACE("Replace"),
    LOOK("Look at"),
    FINE("Fine");

    private final String heading;

    Group(String heading) {
        this.heading = heading;
    }

    public String heading() {
        return heading;
    }
}
