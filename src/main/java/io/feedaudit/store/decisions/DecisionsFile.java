package io.feedaudit.store.decisions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.evidence.FeedKey;
import io.feedaudit.store.file.Draft;
import io.feedaudit.text.Encodings;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The file {@code decisions.csv}, which people edit too. One that does not exist yet holds no decisions. */
public record DecisionsFile(Path path) {
    public static final String NAME = "decisions.csv";
    private static final int MOST_BYTES = 100_000_000;

    public Decisions read() {
        return understood(load()).decisions();
    }

    /** What the file would hold after {@link #edit}. */
    public static Decisions edited(Decisions before, List<Decision> made, Collection<FeedKey> cleared) {
        Map<FeedKey, Decision> after = new LinkedHashMap<>(before.byFeed());
        cleared.forEach(after::remove);
        for (Decision decision : made) {
            Decision earlier = before.on(decision.key());
            after.put(
                    decision.key(),
                    new Decision(
                            decision.key(),
                            decision.action(),
                            decision.newAddress(),
                            earlier == null ? "" : earlier.note()));
        }
        return new Decisions(after);
    }

    /** Replaces the file in one step. If somebody saves it meanwhile, the edit is made again on their version. */
    public void edit(List<Decision> made, Collection<FeedKey> cleared) {
        try {
            while (true) {
                byte[] before = load();
                DecisionTable table = understood(before).table();
                table.edit(made, cleared);
                if (Draft.replaceUsersFile(path, before, encoded(table.text(), before))) {
                    return;
                }
            }
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write " + path, unwritable);
        }
    }

    private record Understood(DecisionTable table, Decisions decisions) {}

    private Understood understood(byte[] bytes) {
        String text = Encodings.detect(bytes, "").decode(bytes);
        if (text.startsWith("PK\u0003\u0004") || text.indexOf(0) >= 0) {
            throw new BadInputException(path + ": it is a workbook, or no text at all; save it as CSV");
        }
        try {
            DecisionTable table = new DecisionTable(text);
            return new Understood(table, table.decisions());
        } catch (BadInputException refused) {
            throw new BadInputException(path + ", " + refused.getMessage());
        }
    }

    private byte[] load() {
        try (InputStream stream = Files.newInputStream(path)) {
            byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new BadInputException(path + ": it is larger than 100 MB");
            }
            return bytes;
        } catch (NoSuchFileException notYet) {
            return new byte[0];
        } catch (IOException unreadable) {
            throw new BadInputException(path + ": " + Causes.describe(unreadable));
        }
    }

    /** In the encoding that the user's spreadsheet chose, for as long as that can hold the text. */
    private static byte[] encoded(String text, byte[] before) {
        Encodings.Detected encoding = Encodings.detect(before, "");
        if (!encoding.charset().newEncoder().canEncode(text)) {
            return ("\uFEFF" + text).getBytes(UTF_8);
        }
        return ((encoding.start() > 0 ? "\uFEFF" : "") + text).getBytes(encoding.charset());
    }
}
