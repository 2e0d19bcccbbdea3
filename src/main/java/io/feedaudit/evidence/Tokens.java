package io.feedaudit.evidence;

import java.util.regex.Pattern;

/** Recognises the query parameters that let their holder in. */
public final class Tokens {
    private static final Pattern NAME = Pattern.compile(
            "(?i)auth(?!or(?!i[sz]))|token|secret|passw|credential|key(?!word)|(?<![a-z])(?:sig(?:nature)?|jwt|hmac|pass|pwd)(?![a-z])");

    private Tokens() {}

    public static boolean isTokenName(String parameter) {
        return NAME.matcher(parameter).find();
    }
}
