package io.feedaudit.evidence;

/** What a request came to. */
public sealed interface Outcome permits Feed, Page, Failure {}
