/** The files of a run: the CSVs, the JSON, the summary and the cleaned list. */
@NullMarked
package io.feedaudit.report.files;

import org.jspecify.annotations.NullMarked;
