/** A small web on loopback, with one feed for each reason. */
@NullMarked
package io.feedaudit.demo;

import org.jspecify.annotations.NullMarked;
