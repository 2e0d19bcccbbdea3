package io.feedaudit.evidence;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hides what lets the holder of an address in, for text that leaves the machine. A token is known by the name before
 * it or by looking random, so a public id may be hidden too.
 */
public final class TokenMask {
    private static final Pattern WORD = Pattern.compile("[^\\s\"<>]++");
    private static final Pattern PARAMETER = Pattern.compile("([?&;#])([^?&;#=/]{1,100}+)=([^&;#]*+)");
    private static final Pattern LOCAL_PATH = Pattern.compile("'?(?:/.*+|(?:\\.\\.?|[^/.:?@]++)/[^?]*+)");
    private static final Pattern LONE_LOGIN = Pattern.compile("(?<=//)[^/?#@:]++(?=@)");
    private static final String CLOSING = ".,;:)'";

    private TokenMask() {}

    public static boolean holdsToken(String address) {
        return !mask(address).equals(address);
    }

    /** Masks passwords and tokens in every address of the text, with or without a scheme. */
    public static String mask(String text) {
        if (text.indexOf('/') < 0 && text.indexOf('?') < 0) {
            return text;
        }
        return WORD.matcher(text).replaceAll(found -> Matcher.quoteReplacement(word(found.group())));
    }

    private static String word(String word) {
        if (LOCAL_PATH.matcher(word).matches()) {
            return word;
        }
        int end = word.length();
        while (end > 0 && CLOSING.indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        String address =
                LONE_LOGIN.matcher(Passwords.mask(word.substring(0, end))).replaceFirst(Passwords.MASK);
        int target = address.contains("://") ? address.indexOf("://") + 3 : 0;
        while (target < address.length() && "/?".indexOf(address.charAt(target)) < 0) {
            target++;
        }
        return address.substring(0, target)
                + target(address.substring(target), Tokens.isPublicPlace(address))
                + word.substring(end);
    }

    private static String target(String target, boolean publicPlace) {
        StringBuilder named = new StringBuilder();
        int copied = 0;
        for (Matcher found = PARAMETER.matcher(target); found.find(copied); ) {
            boolean secret = isSecret(found.group(2), found.group(3));
            // A password may hold any character but this one.
            int next = target.indexOf('&', found.end());
            named.append(target, copied, secret ? found.start(3) : found.end()).append(secret ? Passwords.MASK : "");
            copied = !secret ? found.end() : next < 0 ? target.length() : next;
        }
        named.append(target, copied, target.length());
        return Tokens.PIECE
                .matcher(Tokens.AFTER_A_NAME.matcher(named).replaceAll("$1" + Passwords.MASK))
                .replaceAll(
                        found -> !publicPlace && Tokens.looksRandom(found.group()) ? Passwords.MASK : found.group());
    }

    /** A value may itself be an address with a token, as in a proxy's {@code ?url=}. */
    private static boolean isSecret(String name, String value) {
        return !value.isEmpty()
                && (Tokens.isTokenName(name)
                        || Stream.of(PercentEncoding.decode(value).split("[?&]", -1))
                                .anyMatch(pair -> pair.contains("=")
                                        && Tokens.isTokenName(pair.substring(0, pair.indexOf('=')))));
    }
}
