/** Carries an audit's actions into a reader or a list file, keeps a journal of them, and takes them back. */
@NullMarked
package io.feedaudit.apply;

import org.jspecify.annotations.NullMarked;
