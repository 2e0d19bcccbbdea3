package io.feedaudit.cli;

import io.feedaudit.demo.DemoWeb;
import io.feedaudit.demo.Sites;
import io.feedaudit.fetch.http.Network;
import io.feedaudit.result.AuditResult;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The web that a run was made on. The demo's sites exist only while its own server runs, and its commands reach no other. */
record Surroundings(Network network, @Nullable DemoWeb demo) implements AutoCloseable {
    static Surroundings of(@Nullable AuditResult run, Network real, ProcessContext context) throws IOException {
        if (run == null || !DemoCommand.made(run)) {
            return new Surroundings(real, null);
        }
        DemoWeb demo = new DemoWeb(new Sites(context.clock().instant()));
        return new Surroundings(DemoCommand.network(demo, DemoCommand.TIMEOUT), demo);
    }

    @Override
    public void close() throws IOException {
        if (demo != null) {
            demo.close();
        }
    }
}
