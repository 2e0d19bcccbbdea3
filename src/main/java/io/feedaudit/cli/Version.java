package io.feedaudit.cli;

import io.feedaudit.text.Resources;
import picocli.CommandLine;

/** The version that the build wrote into the jar. */
final class Version implements CommandLine.IVersionProvider {
    static String number() {
        return Resources.text(Version.class, "version.txt").strip();
    }

    static String userAgent() {
        return "feed-audit/" + number();
    }

    @Override
    public String[] getVersion() {
        return new String[] {"feed-audit " + number()};
    }
}
