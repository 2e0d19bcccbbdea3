/** Lists in rows and columns: CSV, workbooks and Takeout. */
@NullMarked
package io.feedaudit.lists.table;

import org.jspecify.annotations.NullMarked;
