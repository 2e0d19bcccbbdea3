package io.feedaudit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/** A process that has run, and all that it printed. */
record Finished(int exit, String printed) {
    static Finished run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Finished(process.waitFor(), printed);
    }

    String orFail() {
        assertThat(exit).as(printed).isZero();
        return printed;
    }
}
