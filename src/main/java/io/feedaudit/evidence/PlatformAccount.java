package io.feedaudit.evidence;

import io.feedaudit.text.Resources;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Someone's place on a platform that {@code platforms.tsv} knows, and where that platform keeps its feed. */
public record PlatformAccount(String name, List<Address> feeds) {
    private static final List<Row> TABLE = Resources.table(PlatformAccount.class, "platforms.tsv").stream()
            .map(cells -> new Row(Pattern.compile(cells.get(0)), cells.subList(1, cells.size())))
            .toList();

    private record Row(Pattern account, List<String> feeds) {}

    public static Optional<PlatformAccount> at(Address address) {
        String place = address.host() + address.target();
        for (Row row : TABLE) {
            Matcher account = row.account().matcher(place);
            if (account.lookingAt()) {
                String name = account.group(1);
                return Optional.of(new PlatformAccount(
                        name,
                        row.feeds().stream()
                                .flatMap(feed -> Address.parse(feed.replace("$1", name)).stream())
                                .toList()));
            }
        }
        return Optional.empty();
    }
}
