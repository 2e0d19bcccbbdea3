/** What a run needs of this machine: threads, file handles, and that it does not stand still. */
@NullMarked
package io.feedaudit.fetch.machine;

import org.jspecify.annotations.NullMarked;
