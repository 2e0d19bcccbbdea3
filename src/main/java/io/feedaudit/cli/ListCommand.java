package io.feedaudit.cli;

import io.feedaudit.lists.ListFiles;
import io.feedaudit.report.files.Csv;
import io.feedaudit.trouble.UnavailableException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Print the feeds of a list as CSV. Makes no request.",
        footer = "  feed-audit list my.opml")
final class ListCommand extends BaseCommand {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "OPML, Newsboat's urls, text, CSV, Markdown or a planet's config.ini; - is standard input.")
    List<String> files = new ArrayList<>();

    ListCommand(ProcessContext context) {
        super(context);
    }

    @Override
    public Integer call() {
        Csv.printList(
                ListFiles.read(files, context.in(), context.warnings(false)).subscriptions(), context.out());
        if (context.out().checkError()) {
            throw new UnavailableException("standard output did not take the whole list");
        }
        return Exit.FINISHED;
    }
}
