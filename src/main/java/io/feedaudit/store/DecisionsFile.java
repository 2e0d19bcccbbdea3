package io.feedaudit.store;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.result.Decision;
import io.feedaudit.result.Decisions;
import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The file {@code decisions.csv}, which people edit too. One that does not exist yet holds no decisions. */
public record DecisionsFile(Path path) {
    public static final String NAME = "decisions.csv";

    public Decisions read() {
        return naming(() -> table(DecodedText.of(load())).decisions());
    }

    /** Replaces the file in one step. If somebody saves it meanwhile, the edit is made again on their version. */
    public void edit(List<Decision> made, Collection<FeedKey> cleared) {
        try {
            while (true) {
                byte[] before = naming(this::load);
                if (Draft.replaceUsersFile(path, before, naming(() -> spliced(before, made, cleared)))) {
                    return;
                }
            }
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write " + path, unwritable);
        }
    }

    private static byte[] spliced(byte[] before, List<Decision> made, Collection<FeedKey> cleared) {
        DecodedText found = DecodedText.of(before);
        DecodedText text = Line.trim(found.text()).isEmpty()
                ? found.with(List.of(new Edit(0, found.text().length(), DecisionTable.HEADER + "\n")))
                : found;
        List<Edit> edits = new ArrayList<>();
        Map<FeedKey, Decision> intended =
                plan(table(text), made, cleared, edits).byFeed();
        byte[] after = text.with(edits).bytes();
        ListLimits.checkBytes(after.length);
        Decisions written = table(DecodedText.of(after)).decisions();
        if (written.byFeed().size() != intended.size()
                || !intended.values().stream().allMatch(one -> one.agreesWith(written.on(one.key())))) {
            throw new BadInputException("it would not read back as decided, so nothing was written; it is in "
                    + text.charset() + ", and CSV in UTF-8 can hold every address");
        }
        return after;
    }

    /** Adds the edits, and returns what they should lead to. The table is let go before the next is read. */
    private static Decisions plan(
            DecisionTable table, List<Decision> made, Collection<FeedKey> cleared, List<Edit> edits) {
        Decisions intended = table.decisions().edited(made, cleared);
        edits.addAll(table.edits(made, cleared));
        return intended;
    }

    private static DecisionTable table(DecodedText contents) {
        String text = contents.text();
        if (text.startsWith("PK\u0003\u0004") || text.indexOf(0) >= 0) {
            throw new BadInputException("it is a workbook, or no text at all; save it as CSV in UTF-8");
        }
        return new DecisionTable(text);
    }

    private byte[] load() {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(ListLimits.MOST_BYTES + 1);
            ListLimits.checkBytes(bytes.length);
            return bytes;
        } catch (NoSuchFileException notYet) {
            return new byte[0];
        } catch (IOException unreadable) {
            throw new BadInputException(Causes.describe(unreadable));
        }
    }

    private <T> T naming(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException refused) {
            String why = String.valueOf(refused.getMessage());
            throw new BadInputException(path + (why.startsWith("line ") ? ", " : ": ") + why);
        }
    }
}
