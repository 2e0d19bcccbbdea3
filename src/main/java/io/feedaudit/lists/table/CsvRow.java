package io.feedaudit.lists.table;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.text.Edit;
import java.util.List;
import java.util.stream.IntStream;

/** One row of a CSV, which a quoted cell may spread over several lines. */
public record CsvRow(List<String> cells, Line first, Line last) {
    /** Empty if there is no such cell. */
    public String cell(int column) {
        return Table.cell(cells, column);
    }

    /** Enough to edit that cell, so that an entry does not hold on to all the others. */
    CsvRow withOnly(int column) {
        return new CsvRow(
                IntStream.rangeClosed(0, column)
                        .mapToObj(one -> one == column ? cell(one) : "")
                        .toList(),
                first.place(),
                last.place());
    }

    public boolean isBlank() {
        return cells.stream().allMatch(String::isEmpty);
    }

    public List<Edit> removal() {
        return first.removalThrough(last);
    }
}
