/** What a request needs of this system: names, trusted certificates, threads and file handles. */
@NullMarked
package io.feedaudit.fetch.system;

import org.jspecify.annotations.NullMarked;
