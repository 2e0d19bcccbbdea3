package io.feedaudit.verdict;

import java.text.Normalizer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Compares titles as people list them: case, spacing, punctuation and filler aside. */
public final class Titles {
    private static final Set<String> FILLER =
            Set.of(("a about all an and archive archives articles at atom blog blogs by entries feed from home "
                            + "homepage latest of official on page personal post posts recent rss site tagged the weblog website")
                    .split(" ", -1));

    /** What is left of templates' titles, which unrelated feeds share. */
    private static final Set<String> NO_NAME = Set.of(
            "",
            "my",
            "news",
            "untitled",
            "notitle",
            "hexo",
            "mynewhugo",
            "yourawesometitle",
            "index",
            "main",
            "default",
            "engineering",
            "tech",
            "dev",
            "developer",
            "podcast",
            "updates",
            "newsletter",
            "个人",
            "技术",
            "기술",
            "개발");

    private static final Set<String> SMALL_WORDS = Set.of(
            "for", "in", "to", "with", "is", "com", "net", "org", "www", "de", "der", "die", "la", "le", "el", "und");
    private static final Pattern UNSPACED_FILLER =
            Pattern.compile("['’`´]s(?![\\p{L}\\d])|的?(?:博客|部落格|网站)|の?ブログ|의? ?블로그");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+|\\p{So}");
    private static final int FIRST_IDEOGRAPH = 0x2E80;

    private Titles() {}

    public static boolean same(String one, String other) {
        String core = core(one);
        return !NO_NAME.contains(core)
                && (core.equals(core(other)) || letters(one).equals(letters(other)));
    }

    /** The shorter title's letters, if its words stand together in the longer. */
    public static Optional<String> oneInsideTheOther(String one, String other) {
        boolean oneIsShorter = core(one).length() < core(other).length();
        String shorter = oneIsShorter ? one : other;
        String longer = oneIsShorter ? other : one;
        String core = core(shorter);
        if (NO_NAME.contains(core)) {
            return Optional.empty();
        }
        boolean inside = isUnspaced(core)
                ? core.length() >= 2 && core(longer).contains(core)
                : core.length() >= 3 && Collections.indexOfSubList(words(longer), words(shorter)) >= 0;
        return inside ? Optional.of(core) : Optional.empty();
    }

    public static boolean shareAWord(String one, String other) {
        return (!one.isEmpty() && letters(one).equals(letters(other)))
                || same(one, other)
                || !Collections.disjoint(terms(one), terms(other));
    }

    public static boolean mentions(String title, String word) {
        return words(title).contains(letters(word)) || core(title).equals(letters(word));
    }

    public static boolean namesAPerson(String title) {
        return words(title).size() >= 2 || isUnspaced(title);
    }

    /** Its letters without the filler. */
    public static String core(String title) {
        return String.join("", words(title));
    }

    public static String letters(String text) {
        return WORD.matcher(folded(text)).results().map(MatchResult::group).collect(Collectors.joining());
    }

    private static List<String> words(String title) {
        return WORD.matcher(UNSPACED_FILLER.matcher(folded(title)).replaceAll(" "))
                .results()
                .map(MatchResult::group)
                .filter(word -> !FILLER.contains(word))
                .toList();
    }

    /** Where a script has no spaces, each pair of characters stands for a word. */
    private static Set<String> terms(String title) {
        Set<String> terms = new HashSet<>();
        for (String word : words(title)) {
            terms.add(word);
            for (int end = 2; isUnspaced(word) && end <= word.length(); end++) {
                terms.add(word.substring(end - 2, end));
            }
        }
        terms.removeIf(term -> term.length() < 2 || SMALL_WORDS.contains(term) || NO_NAME.contains(term));
        return terms;
    }

    private static boolean isUnspaced(String text) {
        return text.chars().anyMatch(c -> c > FIRST_IDEOGRAPH);
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }
}
