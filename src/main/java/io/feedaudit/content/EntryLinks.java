package io.feedaudit.content;

import io.feedaudit.evidence.Address;
import io.feedaudit.text.Markup;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The addresses that an entry links or spells out. */
final class EntryLinks {
    private static final int MOST = 8;
    private static final int LONGEST = 1024;

    /** A link's target; any other tag, whose addresses are pictures and the like; or an address in the text. */
    private static final Pattern ADDRESS =
            Tables.pattern("<a\\s[^<>]{0,300}?\\bhref\\s*+=\\s*+[\"']?(https?://[^\\s\"'<>]++)|<[^<>]*+>"
                    + "|(https?://[^\\s\"'<>]++|(?<![\\w@./-])" + NoticePhrases.HOST
                    + "(?::\\d++)?(?:/[^\\s\"'<>]*+)?)");

    private static final String PUNCTUATION = ".,;:!?)]…。";

    private EntryLinks() {}

    /** The first few, without any login, since history keeps them. */
    static List<String> in(String html) {
        return ADDRESS.matcher(Markup.unescape(html))
                .results()
                .flatMap(found ->
                        Stream.ofNullable(found.group(2) == null ? found.group(1) : withoutPunctuation(found.group(2))))
                .filter(written -> written.length() <= LONGEST)
                .flatMap(written -> Address.parse(written).stream()
                        .flatMap(address ->
                                Address.lacksScheme(written) ? Stream.of(address, address.twin()) : Stream.of(address)))
                .map(Address::withoutLogin)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static String withoutPunctuation(String written) {
        int end = written.length();
        while (PUNCTUATION.indexOf(written.charAt(end - 1)) >= 0) {
            end--;
        }
        return written.substring(0, end);
    }
}
