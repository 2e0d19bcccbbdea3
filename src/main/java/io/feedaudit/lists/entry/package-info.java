/** What the formats share: lines, addresses among words, and an entry with the edits that change it. */
@NullMarked
package io.feedaudit.lists.entry;

import org.jspecify.annotations.NullMarked;
