package io.feedaudit.evidence;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Recognises the query parameters that let their holder in. */
public final class Tokens {
    private static final Pattern NAME = Pattern.compile(
            "(?i)auth(?!or(?!i[sz]))|token|secret|passw|credential|key(?!word)|(?<![a-z])(?:sig(?:nature)?|jwt|hmac|pass|pwd)(?![a-z])");

    private Tokens() {}

    /** The values of the address's tokens. */
    public static List<String> in(Address address) {
        return address.parameters().stream()
                .filter(parameter ->
                        isTokenName(parameter.getKey()) && !parameter.getValue().isEmpty())
                .map(Map.Entry::getValue)
                .toList();
    }

    public static boolean isTokenName(String parameter) {
        return NAME.matcher(parameter).find();
    }
}
