package io.feedaudit.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.feedaudit.text.Resources;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The script and styles as they go into the page. A file on disk cannot import modules, so they are joined into one,
 * each after those it imports. Their top-level names therefore have to differ.
 */
record PageAssets(String script, String style) {
    private static final Pattern IMPORT =
            Pattern.compile("^import \\{[^}]*} from \"\\./([\\w.-]+)\";\\R", Pattern.MULTILINE);
    private static final Pattern EXPORT = Pattern.compile("^export ", Pattern.MULTILINE);

    static PageAssets forReport() {
        return of("report.js", "");
    }

    static PageAssets forReview() {
        return of("review.js", style("review"));
    }

    /** Lets this one script run and no other, whatever a feed's text should bring into the page. */
    String securityPolicy() {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src 'unsafe-inline';"
                    + " script-src 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }

    private static PageAssets of(String entry, String ownStyle) {
        StringBuilder script = new StringBuilder();
        join(entry, new HashSet<>(), script);
        String sharedStyle = Stream.of("colours", "base", "layout", "cards", "comparison", "dialogs")
                .map(PageAssets::style)
                .collect(Collectors.joining());
        return new PageAssets(script.toString(), sharedStyle + ownStyle);
    }

    private static void join(String module, Set<String> joined, StringBuilder script) {
        if (!joined.add(module)) {
            return;
        }
        Matcher imports = IMPORT.matcher(Resources.text(PageAssets.class, "script/" + module));
        while (imports.find()) {
            join(imports.group(1), joined, script);
        }
        script.append(EXPORT.matcher(imports.replaceAll("")).replaceAll(""));
    }

    private static String style(String name) {
        return Resources.text(PageAssets.class, "style/" + name + ".css");
    }
}
