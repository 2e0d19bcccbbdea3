/** When each host may be asked, and on which worker. */
@NullMarked
package io.feedaudit.fetch.pacing;

import org.jspecify.annotations.NullMarked;
