package io.feedaudit.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Times the launcher on loopback, beside lychee and Newsboat if they are installed. Needs Linux and GNU time. */
public final class Benchmark {
    private static final String LAUNCHER =
            Path.of("feed-audit").toAbsolutePath().toString();
    private static final String NEGLECTED = "neglected";
    /** Java's waits need the real monotonic clock. */
    private static final List<String> A_WEEK_LATER =
            List.of("env", "FAKETIME_FORCE_MONOTONIC_FIX=0", "faketime", "-m", "--exclude-monotonic", "-f", "+7d");

    private static final int NOT_INSTALLED = 127;
    private static final int ROUNDS = 3;
    private static final int START_ROUNDS = 11;

    private record Usage(double seconds, double cpu, long mebibytes) {}

    private Benchmark() {}

    /** Takes the names of loads, joined by commas; Maven passes "true" for all. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Map<String, Load> loads = new LinkedHashMap<>();
        Stream.concat(Stream.of(Load.ONE), Load.ALL.stream()).forEach(load -> loads.put(load.name(), load));
        List<String> known = joined(List.copyOf(loads.keySet()), List.of(NEGLECTED));
        List<String> names = arguments[0].equals("true") ? known : List.of(arguments[0].split(",", -1));
        if (!known.containsAll(names)) {
            throw new IllegalArgumentException("the loads are " + String.join(", ", known));
        }
        time(newFolder(), List.of(LAUNCHER, "--version"));
        System.out.println("| load | run | time | CPU | memory |\n| --- | --- | --- | --- | --- |");
        for (String name : names) {
            if (name.equals(NEGLECTED)) {
                measureNeglected(600, ROUNDS);
            } else {
                try (LoadServer server = new LoadServer(loads.get(name))) {
                    measure(loads.get(name), server);
                }
            }
        }
    }

    static void measureNeglected(int feeds, int rounds) throws IOException, InterruptedException {
        Map<String, List<Usage>> results = new LinkedHashMap<>();
        try (NeglectedSites sites = new NeglectedSites(feeds, newFolder())) {
            List<String> audit = List.of(LAUNCHER, "urls", "--ca-cert", sites.certificate.toString());
            Map<String, List<String>> runs = new LinkedHashMap<>();
            runs.put("feed-audit", audit);
            runs.put("feed-audit a week later", joined(A_WEEK_LATER, audit));
            runs.put("lychee", List.of("env", "SSL_CERT_FILE=" + sites.certificate, "lychee", "urls", "-n"));
            for (int round = 0; round < rounds; round++) {
                Path folder = newFolder();
                Files.write(folder.resolve("urls"), sites.urls);
                for (Map.Entry<String, List<String>> run : runs.entrySet()) {
                    sites.feedsServed.clear();
                    Usage usage = time(folder, run.getValue());
                    if (usage == null) {
                        continue;
                    }
                    if (run.getValue().contains(LAUNCHER)) {
                        checkVerdicts(folder, sites.working, "200");
                    }
                    if (sites.feedsServed.size() < sites.working) {
                        throw new IllegalStateException(run.getKey() + " missed working feeds; see " + folder);
                    }
                    results.computeIfAbsent(run.getKey(), name -> new ArrayList<>())
                            .add(usage);
                }
            }
        }
        print(NEGLECTED, results);
    }

    private static void measure(Load load, LoadServer server) throws IOException, InterruptedException {
        Map<String, List<Usage>> results = new LinkedHashMap<>();
        List<String> options = load.hasDefaults()
                ? List.of("urls")
                : words("urls --host-interval 0 --no-discover --workers %d --timeout %d", load);
        boolean start = load.equals(Load.ONE);
        for (int round = 0; round < (start ? START_ROUNDS : ROUNDS); round++) {
            Map<String, List<String>> runs = new LinkedHashMap<>();
            runs.put("feed-audit", joined(List.of(LAUNCHER), options));
            if (start) {
                runs.put(
                        "java -jar",
                        joined(
                                List.of(
                                        "java",
                                        "-jar",
                                        Path.of("target/feed-audit.jar")
                                                .toAbsolutePath()
                                                .toString(),
                                        "--out",
                                        "plain"),
                                options));
            } else {
                runs.put("feed-audit again (304)", runs.get("feed-audit"));
                runs.put(
                        "lychee",
                        load.hasDefaults()
                                ? List.of("lychee", "urls", "-n")
                                : words(
                                        "lychee urls -n --max-retries 0 --host-request-interval 0s --max-concurrency %d --timeout %d",
                                        load));
            }
            if (!start && !load.hasDefaults() && round == 0 && load.feeds() <= 5_000) {
                runs.put(
                        "Newsboat",
                        List.of("newsboat", "-u", "urls", "-c", "cache.db", "-C", "config", "-x", "reload"));
            }
            Path folder = newFolder();
            Files.write(folder.resolve("urls"), server.urls);
            Files.writeString(
                    folder.resolve("config"),
                    "reload-threads " + load.workers() + "\ndownload-timeout " + Load.TIMEOUT_SECONDS + "\n");
            for (Map.Entry<String, List<String>> run : runs.entrySet()) {
                Usage usage = time(folder, run.getValue());
                if (usage != null) {
                    results.computeIfAbsent(run.getKey(), name -> new ArrayList<>())
                            .add(usage);
                }
                if (run.getKey().startsWith("feed-audit")) {
                    checkVerdicts(folder, server.working, run.getKey().contains("304") ? "304" : "200");
                }
            }
        }
        if (!start && !load.hasDefaults()) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | floor | %.1f s | | |%n",
                    load.name(),
                    server.delayMillis / 1000.0 / load.workers());
        }
        print(load.name(), results);
    }

    private static void print(String load, Map<String, List<Usage>> results) {
        results.forEach((name, all) -> System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2f s | %.1f s | %.0f MiB |%n",
                load,
                name,
                median(all, Usage::seconds),
                median(all, Usage::cpu),
                median(all, Usage::mebibytes)));
    }

    /** A fast run that misses feeds counts for nothing. */
    private static void checkVerdicts(Path folder, int working, String status) throws IOException {
        long read = Files.readAllLines(folder.resolve("reports/feed_check_result.csv")).stream()
                .map(row -> row.split(",", 7))
                .filter(cells -> cells[1].equals(status)
                        && List.of("ok", "stale", "malformed", "moved").contains(cells[5]))
                .count();
        if (read != working) {
            throw new IllegalStateException(read + " of " + working + " feeds were read; see " + folder);
        }
    }

    /** Null if the program is not installed. */
    private static Usage time(Path folder, List<String> command) throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(
                        joined(List.of("/usr/bin/time", "-o", "usage", "-f", "%e %U %S %M"), command))
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("log").toFile())
                .redirectErrorStream(true);
        process.environment()
                .keySet()
                .removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        if (command.get(0).equals("newsboat")) {
            process.environment().put("HOME", folder.toString());
        }
        int exit = process.start().waitFor();
        if (exit != 0 && exit != NOT_INSTALLED && command.contains(LAUNCHER)) {
            throw new IllegalStateException(Files.readString(folder.resolve("log")));
        }
        List<String> lines = Files.readAllLines(folder.resolve("usage"));
        double[] numbers = Stream.of(lines.get(lines.size() - 1).split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return exit == NOT_INSTALLED ? null : new Usage(numbers[0], numbers[1] + numbers[2], (long) numbers[3] / 1024);
    }

    private static double median(List<Usage> all, ToDoubleFunction<Usage> figure) {
        return all.stream().mapToDouble(figure).sorted().toArray()[all.size() / 2];
    }

    private static Path newFolder() throws IOException {
        return Files.createTempDirectory(
                Files.createDirectories(Path.of("target/bench").toAbsolutePath()), "run");
    }

    private static List<String> words(String command, Load load) {
        return List.of(command.formatted(load.workers(), Load.TIMEOUT_SECONDS).split(" ", -1));
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
