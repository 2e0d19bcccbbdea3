/** One request on the wire, under one deadline: its route, its connection and its body. */
@NullMarked
package io.feedaudit.fetch.http;

import org.jspecify.annotations.NullMarked;
