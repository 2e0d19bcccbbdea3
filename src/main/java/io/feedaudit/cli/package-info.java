/** One class for each command, their options, and the exit codes. */
@NullMarked
package io.feedaudit.cli;

import org.jspecify.annotations.NullMarked;
