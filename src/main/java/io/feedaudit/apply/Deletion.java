package io.feedaudit.apply;

/** Which dropped feeds a reader loses, entries and all. The others are set aside. */
public enum Deletion {
    NONE,
    UNSTARRED,
    ALL
}
