/** Lists in JSON and YAML. */
@NullMarked
package io.feedaudit.lists.tree;

import org.jspecify.annotations.NullMarked;
