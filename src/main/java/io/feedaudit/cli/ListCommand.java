package io.feedaudit.cli;

import io.feedaudit.evidence.Subscription;
import io.feedaudit.lists.ListFiles;
import io.feedaudit.report.files.Csv;
import io.feedaudit.text.Plain;
import io.feedaudit.trouble.BadInputException;
import io.feedaudit.trouble.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Print the feeds of a list as CSV. Requests none of them.",
        footer = {"  feed-audit list my.opml", "  feed-audit list reports/cleaned.opml --urls"})
final class ListCommand extends BaseCommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = ListOptions.KINDS)
    List<String> files = new ArrayList<>();

    @Option(names = "--urls", description = "Print only the addresses, one to a line.")
    boolean urls;

    @Option(names = "--with-passwords", description = "Let --urls print the passwords that addresses hold.")
    boolean withPasswords;

    @Mixin
    ListOptions lists;

    @Mixin
    NetworkOptions requests;

    ListCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        OptionValues.checkOption(urls || !withPasswords, "--with-passwords needs --urls");
        List<Subscription> feeds = ListFiles.read(
                        files, lists.sources(requests.network(1, context), context), context.warnings(false))
                .subscriptions();
        if (urls) {
            printUrls(feeds);
        } else {
            Csv.printList(feeds, context.out());
        }
        if (context.out().checkError()) {
            throw new UnavailableException("standard output did not take the whole list");
        }
        return Exit.FINISHED;
    }

    /** Masked, an address would fail in the script's hands; unmasked, its password might end up in a log. */
    private void printUrls(List<Subscription> feeds) {
        for (Subscription feed : feeds) {
            if (!withPasswords && !feed.shownUrl().equals(feed.url())) {
                throw new BadInputException(
                        feed.source() + ": the address holds a password; add --with-passwords to print it");
            }
        }
        feeds.forEach(feed -> context.out().print(Plain.line(feed.url()) + "\n"));
    }
}
