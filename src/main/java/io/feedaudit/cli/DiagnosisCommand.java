package io.feedaudit.cli;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.text.Plain;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that gives a diagnosis of one address. */
abstract class DiagnosisCommand extends BaseCommand {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    NetworkOptions requests;

    DiagnosisCommand(ProcessContext context) {
        super(context);
    }

    Network network() {
        return requests.network(2, context);
    }

    void print(Diagnosis diagnosis) {
        if (json) {
            // JSON escapes only the lower control characters.
            diagnosis.json().toPrettyString().lines().map(Plain::line).forEach(context.out()::println);
        } else {
            diagnosis.lines().forEach(this instanceof InspectCommand ? context.out()::println : context::say);
        }
    }
}
