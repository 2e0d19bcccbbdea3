package io.feedaudit.apply.reader;

/** Which dropped feeds a reader loses, entries and all. The others are set aside. */
public enum DeletionPolicy {
    NONE,
    UNSTARRED,
    ALL
}
