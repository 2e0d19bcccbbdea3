package io.feedaudit.evidence;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises what lets the holder of an address in: by the name before it, or by looking random. */
public final class Tokens {
    private static final Pattern NAME = Pattern.compile(
            "(?i)auth(?!or(?!i[sz]))|token|secret|passw|credential|key(?!word)|(?<![a-z])(?:sig(?:nature)?|jwt|hmac|pass|pwd)(?![a-z])");

    static final Pattern PIECE = Pattern.compile("(?<=[/?&;#=:.,])(?:[\\w~+-]|%\\p{XDigit}{2})++");
    static final Pattern AFTER_A_NAME =
            Pattern.compile("(?i)(/(?:auth|token|key|apikey|secret|private)/)((?=[\\w-]*\\d)[\\w-]{6,}+)");

    /** YouTube's channels and playlists. */
    private static final Pattern PUBLIC_ID =
            Pattern.compile("(?:UC|UU)[\\w-]{22}|UU[A-Z]{2}[\\w-]{22}|PL(?:[\\w-]{32}|[0-9A-F]{16})");

    /** Where a platform's ids look random, and are public. */
    private static final Pattern PUBLIC_PLACE = Pattern.compile(
            "(?i)^(?:\\w+://)?(?:[\\w-]+\\.)*(?:youtube\\.com/|blogger\\.com/feeds/|blogspot\\.com/feeds/"
                    + "|acast\\.com/public/|omnycontent\\.com/d/playlist/|soundcloud\\.com/users/|flickr\\.com/services/feeds/|redcircle\\.com/)");

    private static final Pattern HEX = Pattern.compile(
            "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|(?=\\p{XDigit}*\\d)\\p{XDigit}{16}|^\\p{XDigit}{12,}+$");

    /** The pairs of consonants that words have, also where two of them meet. */
    private static final String USUAL_PAIRS =
            "bb bl br bs cc ch ck cl cr cs ct db dc dd dg dl dm dn dp dr ds dw ff fl fr ft gb gg gh gl gn gr gs hb hl hm hn hr hs ht kb kl kn ks"
                    + " lb lc ld lf lk ll lm lp ls lt lv mb ml mm mp ms nb nc nd nf ng nk nl nm nn np ns nt nv ph pl pp pr ps pt rb rc rd rf rg rk rl rm rn rp rr rs rt rv"
                    + " sb sc sf sh sk sl sm sn sp ss st sw tb tc tf th tl tm tp tr ts tt tw wh wl wn wr ws xp xt zh";

    private static final String RARE_PAIRS =
            "aa ae ao eh ih ii iu iw iy oh uh uo uu uv uw uy vu vy wu wy yb yc yd yf yg yh yi yk yu yv yw yy";

    /** Four or more in a row within one word. */
    private static final Pattern CONSONANTS = Pattern.compile(
            "(?=(?i)[a-z&&[^aeiouy]]{4})(?:[A-Z&&[^AEIOUY]]++[a-z&&[^aeiouy]]*+|[a-z&&[^aeiouy]]{4,}+)");

    private static final int SHORTEST = 12;

    private Tokens() {}

    /** In its path and its query. */
    public static List<String> in(Address address) {
        Stream<String> random = isPublicPlace(address.host() + address.target())
                ? Stream.empty()
                : PIECE.matcher(address.target())
                        .results()
                        .map(MatchResult::group)
                        .filter(Tokens::looksRandom);
        Stream<String> announced =
                AFTER_A_NAME.matcher(address.target()).results().map(found -> found.group(2));
        return Stream.of(named(address).stream(), announced, random.map(PercentEncoding::decode))
                .flatMap(tokens -> tokens)
                .distinct()
                .toList();
    }

    /** The values of the parameters whose names say so. */
    public static List<String> named(Address address) {
        return address.parameters().stream()
                .filter(parameter ->
                        isTokenName(parameter.getKey()) && !parameter.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .toList();
    }

    static boolean isTokenName(String parameter) {
        return NAME.matcher(parameter).find();
    }

    static boolean isPublicPlace(String address) {
        return PUBLIC_PLACE.matcher(address).find();
    }

    /** As a whole, or in one part of a slug. */
    static boolean looksRandom(String piece) {
        String text = PercentEncoding.decode(piece);
        return text.length() >= SHORTEST
                && !PUBLIC_ID.matcher(text).matches()
                && (HEX.matcher(text).find()
                        || isJumbled(text)
                        || Stream.of(text.split("[-_~+/]", -1)).anyMatch(Tokens::isJumbled));
    }

    /** Words, dates and slugs seldom change between digits, small letters and capitals, and can be pronounced. */
    private static boolean isJumbled(String text) {
        if (text.length() < SHORTEST) {
            return false;
        }
        int oddity = CONSONANTS
                .matcher(text)
                .results()
                .mapToInt(run -> 2 * Math.max(0, run.group().length() - 3))
                .sum();
        for (int at = 1; at < text.length(); at++) {
            oddity += oddity(text.charAt(at - 1), text.charAt(at));
        }
        return oddity >= Math.max(8, text.length() * 0.45);
    }

    private static int oddity(char one, char next) {
        if (one > 'z' || next > 'z' || !Character.isLetterOrDigit(one) || !Character.isLetterOrDigit(next)) {
            return 0;
        }
        if (Character.isDigit(one) || Character.isDigit(next)) {
            return Character.isDigit(one) == Character.isDigit(next) ? 0 : 2;
        }
        if (Character.isLowerCase(one) && Character.isUpperCase(next)) {
            // As between the words of a name.
            return 1;
        }
        String pair = ("" + one + next).toLowerCase(Locale.ROOT);
        boolean vowel = pair.chars().anyMatch(c -> "aeiouy".indexOf(c) >= 0);
        boolean rare = RARE_PAIRS.contains(pair) || pair.chars().anyMatch(c -> "jqxz".indexOf(c) >= 0);
        int sound = USUAL_PAIRS.contains(pair) ? 0 : !vowel ? 2 : rare ? 1 : 0;
        return Math.max(sound, Character.isUpperCase(one) && Character.isUpperCase(next) ? 1 : 0);
    }
}
