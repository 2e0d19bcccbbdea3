/** What Common Crawl holds of a page or a site. */
@NullMarked
package io.feedaudit.diagnose.crawl;

import org.jspecify.annotations.NullMarked;
