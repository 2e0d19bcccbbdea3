/** What people read, and the words that every output shares. */
@NullMarked
package io.feedaudit.report;

import org.jspecify.annotations.NullMarked;
