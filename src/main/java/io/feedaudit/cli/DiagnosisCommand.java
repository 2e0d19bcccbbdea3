package io.feedaudit.cli;

import io.feedaudit.diagnose.Diagnosis;
import io.feedaudit.fetch.Network;
import io.feedaudit.text.Plain;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that gives an account of one address. */
abstract class DiagnosisCommand extends BaseCommand {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    NetworkOptions requests;

    DiagnosisCommand(ProcessContext surroundings) {
        super(surroundings);
    }

    Network network() {
        return requests.network(2, surroundings);
    }

    void print(Diagnosis account) {
        // JSON escapes only the lower control characters.
        (json ? account.json().toPrettyString().lines().map(Plain::line).toList() : account.lines())
                .forEach(surroundings.out()::println);
    }
}
