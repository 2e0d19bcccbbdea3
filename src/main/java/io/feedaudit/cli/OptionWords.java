package io.feedaudit.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Options as words that a later command can take again: {@code --name} or {@code --name=value}. */
final class OptionWords {
    private OptionWords() {}

    /** Those that were given to this command, with paths that hold in any folder. */
    static List<String> givenTo(CommandSpec command, Predicate<String> names) {
        List<String> words = new ArrayList<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            Object value = option.getValue();
            if (!names.test(name) || Boolean.FALSE.equals(value)) {
                continue;
            }
            if (option.arity().min() == 0 && !(value instanceof String text && !text.isEmpty())) {
                words.add(name);
            } else if (value instanceof String text) {
                words.add(name + "=" + text);
            } else {
                boolean isPath = option.auxiliaryTypes()[0] == Path.class;
                option.stringValues()
                        .forEach(text ->
                                words.add(name + "=" + (isPath ? Path.of(text).toAbsolutePath() : text)));
            }
        }
        return words;
    }

    /** Tells the names of a mixin's options. */
    static Predicate<String> of(Object mixin) {
        CommandSpec options = CommandSpec.forAnnotatedObject(mixin);
        return name -> options.findOption(name) != null;
    }

    static String name(String word) {
        return word.split("=", 2)[0];
    }

    static List<String> values(String name, List<String> words) {
        return words.stream()
                .filter(word -> name(word).equals(name))
                .map(word -> word.substring(Math.min(word.length(), name.length() + 1)))
                .toList();
    }
}
