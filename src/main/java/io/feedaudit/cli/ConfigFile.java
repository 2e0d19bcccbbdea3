package io.feedaudit.cli;

import io.feedaudit.text.DecodedText;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Turns {@code --config FILE} into options, and back. The command line outranks the file. */
final class ConfigFile {
    static final String OPTION = "--config";

    private static final Pattern LINE = Pattern.compile("(?:--)?([A-Za-z][\\w-]*+)\\s*+[=:]?\\s*+(.*)");
    private static final Pattern QUOTED = Pattern.compile("(?:[\"“”„«](.*?)[\"“”»]|['‘’‚](.*?)['‘’])(\\s+#.*)?");
    private static final String YES = "(?i:|true|yes|on)";
    private static final String NO = "(?i:false|no|off)";
    private static final int MOST_BYTES = 1 << 20;

    private ConfigFile() {}

    /** {@code elsewhere} tells the options of other commands, which are passed over so that one file serves all. */
    static List<String> expand(List<String> words, CommandSpec command, Predicate<String> elsewhere, String home) {
        List<String> options = words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
        String name = null;
        for (int n = 0; n < options.size(); n++) {
            if (options.get(n).startsWith(OPTION + "=")) {
                name = options.get(n).substring(OPTION.length() + 1);
            } else if (options.get(n).equals(OPTION) && n + 1 < options.size()) {
                name = options.get(n + 1);
            }
        }
        if (name == null) {
            return words;
        }
        Set<String> given = options.stream().map(OptionWords::name).collect(Collectors.toSet());
        List<String> expanded = new ArrayList<>();
        List<String> lines = read(name);
        for (int n = 0; n < lines.size(); n++) {
            String line = asMeant(lines.get(n));
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            String where = name + ", line " + (n + 1) + ": ";
            Matcher setting = LINE.matcher(line);
            OptionValues.checkOption(setting.matches(), where + "expected 'name = value'");
            String key = "--" + setting.group(1).toLowerCase(Locale.ROOT).replace('_', '-');
            OptionSpec option = command.findOption(key);
            OptionValues.checkOption(
                    !key.matches(".*(password|token|key)"), where + "secrets come only from the environment");
            OptionValues.checkOption(
                    !key.equals(OPTION) && (option != null || elsewhere.test(key)),
                    where + key + " is not an option here");
            // A file's json is for the commands that look at one address. It must not make a weekly run print.
            boolean isForOthers = key.equals("--json") && command.userObject() instanceof CheckCommand;
            if (option != null && !given.contains(key) && !isForOthers) {
                // No shell has seen this file.
                String value = value(setting.group(2));
                expanded.addAll(words(option, value.startsWith("~/") ? home + value.substring(1) : value, where));
            }
        }
        expanded.addAll(words);
        return expanded;
    }

    /** {@code leftOver} has to go on the command line, since no line would be read back as it is. */
    record Written(List<String> lines, List<String> leftOver) {}

    /** The reverse of {@link #expand}. All of an option's values stay together, since the command line outranks the file. */
    static Written write(List<String> words) {
        Set<String> unfit = words.stream()
                .filter(word -> line(word).isEmpty())
                .map(OptionWords::name)
                .collect(Collectors.toSet());
        Predicate<String> fits = word -> !unfit.contains(OptionWords.name(word));
        return new Written(
                words.stream().filter(fits).flatMap(word -> line(word).stream()).toList(),
                words.stream().filter(fits.negate()).toList());
    }

    private static Optional<String> line(String word) {
        String[] parts = word.substring(2).split("=", 2);
        if (parts.length == 1) {
            return Optional.of(parts[0]);
        }
        String value = parts[1];
        boolean wouldChange =
                value.matches(YES + "|" + NO + "|~/.*") || !Plain.line(value).equals(value);
        return Stream.of(value, '"' + value + '"', "'" + value + "'")
                .filter(written -> !wouldChange && value(asMeant(written)).equals(value))
                .findFirst()
                .map(written -> parts[0] + " = " + written);
    }

    /** Web pages and word processors put in no-break spaces and invisible marks, and turn two hyphens into a dash. */
    private static String asMeant(String line) {
        return line.replaceAll("[\\u200B\\u2060\\uFEFF\\u00AD]", "")
                .replaceAll("\\p{Zs}", " ")
                .replace('\u2011', '-')
                .strip()
                .replaceFirst("^[–—]", "--");
    }

    private static List<String> words(OptionSpec option, String value, String where) {
        String name = option.longestName();
        if (option.arity().min() == 0 && value.matches(YES)) {
            return List.of(name);
        }
        if (option.arity().min() == 0 && value.matches(NO)) {
            return List.of();
        }
        OptionValues.checkOption(option.arity().max() > 0, where + name + " is either true or false");
        OptionValues.checkOption(!value.isEmpty(), where + name + " needs a value");
        return List.of(name + "=" + value);
    }

    private static String value(String written) {
        Matcher quoted = QUOTED.matcher(written);
        return quoted.matches()
                ? quoted.group(quoted.group(1) != null ? 1 : 2)
                : written.replaceFirst("(^|\\s+)#.*", "");
    }

    private static List<String> read(String name) {
        try (InputStream stream = Files.newInputStream(Path.of(name))) {
            byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
            OptionValues.checkOption(bytes.length <= MOST_BYTES, OPTION + " " + name + ": it is larger than 1 MiB");
            return DecodedText.of(bytes).text().lines().toList();
        } catch (IOException | InvalidPathException unreadable) {
            throw new BadInputException(OPTION + " " + name + ": " + Causes.describe(unreadable));
        }
    }
}
