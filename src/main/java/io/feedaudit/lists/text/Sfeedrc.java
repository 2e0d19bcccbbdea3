package io.feedaudit.lists.text;

import static java.util.Objects.requireNonNullElse;

import io.feedaudit.evidence.ReaderSettings;
import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.entry.Line;
import io.feedaudit.lists.entry.LineNumbers;
import io.feedaudit.lists.entry.ListEntry;
import io.feedaudit.lists.entry.ListFormat;
import io.feedaudit.lists.entry.ListLimits;
import io.feedaudit.lists.entry.ReaderRequest;
import io.feedaudit.lists.entry.WrittenAddress;
import io.feedaudit.text.Edit;
import io.feedaudit.trouble.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** sfeed's {@code sfeedrc}, a shell script with calls of {@code feed NAME URL [SITE]}. It is never run. */
public final class Sfeedrc implements ListFormat {
    private static final String PIECE = "'[^'\\r\\n]*+'|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\"|\\\\.|[^\\s'\"\\\\;&|<>()]++";
    private static final String GAP = "(?:[ \\t]++|\\\\\\R)++";
    private static final String WORD = "(?!#)(?:" + PIECE + ")++";
    private static final Pattern PIECES = Pattern.compile(PIECE);

    /** A comment comes first, so that no call is found in one. */
    private static final Pattern CALL = Pattern.compile("(?m)(?<!\\S)#.*+|(?:^|(?<=[{;&]))[ \\t]*+(?<call>feed" + GAP
            + "(?<name>" + WORD + ")" + GAP + "(?<url>" + WORD + ")(?:" + GAP + "(?<site>" + WORD + "))?+(?:" + GAP
            + WORD
            + ")*+(?<end>[ \\t]*+(?:[;&](?!&)|(?=#)|$)(?:[ \\t]*+#.*+)?+)?+)");

    private static final Pattern FEEDS = Pattern.compile("(?m)^[ \\t]*+feeds[ \\t]*+\\(\\)\\s*+\\{");
    private static final Pattern EMPTY = Pattern.compile(FEEDS.pattern() + "(?:\\s++|#.*+)*+\\}");
    private static final Pattern OWN_PARSER = definition("parse");
    private static final Pattern OWN_FETCH = definition("fetch");

    public static boolean recognises(String text) {
        return FEEDS.matcher(text).find();
    }

    @Override
    public List<ListEntry> read(String text, Consumer<String> warnings) {
        if (EMPTY.matcher(text).find()) {
            throw new BadInputException("it holds no feed addresses, and the shell allows no empty feeds()");
        }
        boolean converted = OWN_PARSER.matcher(text).find();
        // Only the shell knows what the user's own function sends.
        ReaderSettings asked = OWN_FETCH.matcher(text).find() ? ReaderRequest.UNKNOWN : ReaderSettings.NONE;
        LineNumbers lines = new LineNumbers(text);
        List<ListEntry> found = new ArrayList<>();
        for (Matcher call = CALL.matcher(text); call.find(); ) {
            if (call.group("call") == null) {
                continue;
            }
            int line = lines.at(call.start("call"));
            String url = call.group("url");
            if (expands(url) || !WrittenAddress.isAddress(meaning(url))) {
                warnings.accept("line " + line + ": "
                        + WrittenAddress.skipped(List.of(meaning(url)), "only the shell knows that address"));
                continue;
            }
            int start = call.start("url");
            found.add(new ListEntry(
                    new Subscription(
                            meaning(url),
                            meaning(call.group("name")),
                            List.of(),
                            meaning(requireNonNullElse(call.group("site"), "")),
                            converted,
                            asked),
                    line,
                    other -> List.of(new Edit(start, start + url.length(), quoted(other, url.charAt(0)))),
                    call.group("end") == null
                            ? List.of()
                            : List.of(Line.removalOf(text, call.start("call"), call.end()))));
            ListLimits.checkFeeds(found.size());
        }
        return found;
    }

    private static Pattern definition(String function) {
        return Pattern.compile(
                "(?m)^[ \\t]*+(?:function[ \\t]++" + function + "\\b|" + function + "[ \\t]*+\\([ \\t]*+\\))");
    }

    private static boolean expands(String word) {
        return PIECES.matcher(word)
                .results()
                .map(MatchResult::group)
                .anyMatch(piece ->
                        !piece.startsWith("'") && piece.replaceAll("\\\\.", "").matches(".*[$`].*"));
    }

    private static String meaning(String word) {
        return PIECES.matcher(word)
                .results()
                .map(MatchResult::group)
                .map(piece -> switch (piece.charAt(0)) {
                    case '\'' -> piece.substring(1, piece.length() - 1);
                    case '"' -> piece.substring(1, piece.length() - 1).replaceAll("\\\\([$`\"\\\\])", "$1");
                    case '\\' -> piece.substring(1);
                    default -> piece;
                })
                .collect(Collectors.joining());
    }

    /** A stranger's server chose the address, and the shell will read it. */
    private static String quoted(String url, char opening) {
        if (opening == '"' && url.matches("[^$`\"\\\\]*+")) {
            return '"' + url + '"';
        }
        return "'\"".indexOf(opening) < 0 && url.matches("[\\w:/.%=+,@-]++")
                ? url
                : "'" + url.replace("'", "'\\''") + "'";
    }
}
