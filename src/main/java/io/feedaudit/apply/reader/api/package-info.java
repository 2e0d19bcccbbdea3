/** The APIs of Miniflux and of the servers that follow Google Reader. */
@NullMarked
package io.feedaudit.apply.reader.api;

import org.jspecify.annotations.NullMarked;
