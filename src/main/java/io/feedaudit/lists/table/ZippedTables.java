package io.feedaudit.lists.table;

import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The lists that come as a zip: a workbook, and Google Takeout. They are only read. */
public final class ZippedTables {
    /** A workbook's XML is several times as long as its text. */
    private static final int MOST_UNPACKED = 50_000_000;

    private ZippedTables() {}

    public static boolean isZip(byte[] bytes) {
        return bytes.length > 3 && bytes[0] == 'P' && bytes[1] == 'K' && bytes[2] == 3 && bytes[3] == 4;
    }

    /** An entry's line is its row. */
    public static List<ListEntry> read(byte[] bytes, ColumnChoice choice, Consumer<String> warnings) {
        List<ListEntry> channels = new ArrayList<>();
        boolean workbook = false;
        // commons-compress opens what the workbook's reader will, so nothing in there escapes the limit.
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            long unpacked = 0;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                workbook |= entry.getName().equals("xl/workbook.xml");
                try (InputStream stream = zip.getInputStream(entry)) {
                    boolean table = entry.getName().endsWith(".csv");
                    byte[] contents = table ? stream.readNBytes(ListLimits.MOST_BYTES) : new byte[0];
                    unpacked += contents.length + IOUtils.skip(stream, MOST_UNPACKED + 1L);
                    if (unpacked > MOST_UNPACKED) {
                        throw new BadInputException("unpacked, it is larger than " + MOST_UNPACKED / 1_000_000
                                + " MB; give the list in it as a CSV");
                    }
                    channels.addAll(table ? channels(DecodedText.of(contents).text(), warnings) : List.of());
                }
            }
        } catch (IOException damaged) {
            throw new BadInputException("it is a zip archive that is damaged or encrypted");
        }
        if (!workbook && channels.isEmpty()) {
            throw new BadInputException("it is a zip archive, but neither an .xlsx workbook nor Takeout with YouTube's"
                    + " subscriptions; unpack it, or save it as CSV");
        }
        return workbook ? sheets(bytes, choice, warnings) : channels;
    }

    /** Takeout translates the names of its files, so the rows tell which it is. */
    private static List<ListEntry> channels(String text, Consumer<String> warnings) {
        return YoutubeTakeout.recognises(Line.split(Plain.cut(text, 4096)))
                ? YoutubeTakeout.read(text, warnings)
                : List.of();
    }

    private static List<ListEntry> sheets(byte[] bytes, ColumnChoice choice, Consumer<String> warnings) {
        List<ListEntry> found = new ArrayList<>();
        try (ReadableWorkbook workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            for (Sheet sheet : workbook.getSheets().toList()) {
                if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
                    found.addAll(sheet(sheet, choice, warnings));
                    ListLimits.checkFeeds(found.size());
                }
            }
        } catch (BadInputException refused) {
            throw refused;
        } catch (IOException | RuntimeException damaged) {
            throw new BadInputException("it is a workbook that cannot be read; save it as CSV");
        }
        return found;
    }

    private static List<ListEntry> sheet(Sheet sheet, ColumnChoice choice, Consumer<String> warnings)
            throws IOException {
        List<List<String>> rows = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        long values = 0;
        try (Stream<Row> stream = sheet.openStream()) {
            for (Iterator<Row> each = stream.iterator(); each.hasNext(); ) {
                Row row = each.next();
                List<String> cells = row.stream()
                        .map(cell -> cell == null ? "" : Line.trim(cell.getText()))
                        .toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    values += cells.size();
                    ListLimits.checkValues(values);
                    rows.add(cells);
                    numbers.add(row.getRowNum());
                    ListLimits.checkLines(rows.size());
                }
            }
        }
        String where = "sheet \"" + Plain.line(sheet.getName()) + "\"";
        List<String> noted = new ArrayList<>();
        try {
            List<Table.Found> feeds = new Table(rows, choice)
                    .read((row, warning) -> noted.add(where + ", row " + numbers.get(row) + ": " + warning));
            // A sheet without feeds is about something else.
            noted.stream().filter(warning -> !feeds.isEmpty()).forEach(warnings);
            return feeds.stream()
                    .map(feed ->
                            new ListEntry(feed.subscription(), numbers.get(feed.row()), url -> List.of(), List.of()))
                    .toList();
        } catch (BadInputException refused) {
            throw new BadInputException(where + ": " + refused.getMessage());
        }
    }
}
