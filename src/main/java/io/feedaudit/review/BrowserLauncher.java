package io.feedaudit.review;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Opens an address in the user's browser. */
public final class BrowserLauncher {
    private BrowserLauncher() {}

    /** Does not wait, since a browser that was not yet running stays in the foreground. */
    public static void open(String address, Map<String, String> environment, Consumer<String> warn) {
        List<String> command = command(address, environment, System.getProperty("os.name", ""));
        if (command.isEmpty()) {
            return;
        }
        String advice = "; open the address yourself";
        try {
            Process browser = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            browser.getOutputStream().close();
            var unused = browser.onExit().thenAccept(ended -> {
                if (ended.exitValue() != 0) {
                    warn.accept(command.get(0) + " ended with exit code " + ended.exitValue() + advice);
                }
            });
        } catch (IOException missing) {
            warn.accept("cannot start " + command.get(0) + advice);
        }
    }

    /** Empty where there is no screen, since xdg-open would start a text browser that cannot show the page. */
    static List<String> command(String address, Map<String, String> environment, String system) {
        String chosen = environment
                .getOrDefault("BROWSER", "")
                .split(File.pathSeparator, -1)[0]
                .strip();
        if (!chosen.isEmpty()) {
            List<String> words =
                    new ArrayList<>(new File(chosen).isFile() ? List.of(chosen) : List.of(chosen.split("\\s+", -1)));
            if (!chosen.contains("%s")) {
                words.add("%s");
            }
            return words.stream().map(word -> word.replace("%s", address)).toList();
        }
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler", address);
        }
        if (system.startsWith("Mac")) {
            return List.of("open", address);
        }
        boolean screen = environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY");
        return screen ? List.of("xdg-open", address) : List.of();
    }
}
