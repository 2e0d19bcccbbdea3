/** Whether another address gives the same publication, and may replace the old one. */
@NullMarked
package io.feedaudit.verdict.succession;

import org.jspecify.annotations.NullMarked;
