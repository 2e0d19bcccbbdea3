package io.feedaudit.setup;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A scheduler starts the audit with next to no variables.
 *
 * @param saved those that it needs from the user's shell
 * @param whole these and the scheduler's own, so that a test meets what the weekly run will
 */
public record WeeklyEnvironment(Map<String, String> saved, Map<String, String> whole) {
    private static final Pattern NEEDED = Pattern.compile("(?i:path|(https?|all|no)_proxy)|FEED_AUDIT_\\w+"
            + "|JAVA_HOME|JAVA_OPTS|LANG|LC_ALL|TZ|XDG_(CONFIG|CACHE|DATA)_HOME");
    private static final Pattern NAMED = Pattern.compile("(?:\\$\\{?|%)([A-Za-z_]\\w*+)");
    private static final Set<String> FROM_CRON = Set.of("HOME", "LOGNAME", "USER", "SHELL");

    /** {@code commands} are for a shell, and the variables that they name are saved too. */
    public static WeeklyEnvironment of(Map<String, String> present, List<String> commands, boolean windows) {
        Set<String> named = commands.stream()
                .flatMap(command -> NAMED.matcher(command).results())
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        Predicate<String> isSaved = NEEDED.asMatchPredicate().or(named::contains);
        return new WeeklyEnvironment(
                only(isSaved, present), windows ? present : only(isSaved.or(FROM_CRON::contains), present));
    }

    private static Map<String, String> only(Predicate<String> names, Map<String, String> all) {
        Map<String, String> some = new TreeMap<>(all);
        some.keySet().removeIf(names.negate());
        return some;
    }
}
