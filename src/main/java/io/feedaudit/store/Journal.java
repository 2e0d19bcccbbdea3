package io.feedaudit.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.feedaudit.trouble.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * What {@code apply} has done to one target, as lines of JSON that are only ever appended. A step is on disk before it
 * is tried, so the journal covers a run that was killed.
 */
public final class Journal<S> {
    private static final int FORMAT = 1;

    private final ObjectMapper json = new ObjectMapper()
            .enable(
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    private final Path file;
    private final String target;
    private final Class<S> type;
    private final List<Run<S>> runs = new ArrayList<>();
    private final Set<Integer> undone = new HashSet<>();
    private boolean torn;

    public enum Outcome {
        BEGUN,
        DONE,
        FAILED,
        /** The user has since reversed it in the reader. */
        OVERRIDDEN,
        /** It was begun or it failed, and the reader has since been seen unchanged. */
        WITHOUT_EFFECT;

        public boolean mayHold() {
            return this != OVERRIDDEN && this != WITHOUT_EFFECT;
        }
    }

    public record Entry<S>(int run, int number, S step, Outcome outcome) {}

    /** {@code target} is the name under which it was made; a list that is renamed takes its journal along. */
    public record Run<S>(int number, String target, Instant startedAt, List<Entry<S>> entries) {
        public boolean finishedAStep() {
            return entries.stream()
                    .anyMatch(entry -> entry.outcome() == Outcome.DONE || entry.outcome() == Outcome.OVERRIDDEN);
        }
    }

    /** Reads it from {@code folder}; nothing is written until there is a step. */
    public Journal(Path folder, String target, Class<S> type) {
        this.file = folder.resolve(fileName(target, ".jsonl"));
        this.target = target;
        this.type = type;
        if (!Files.notExists(file)) {
            read();
        }
    }

    /** Those that have not been undone, the oldest first. */
    public List<Run<S>> runs() {
        return runs.stream().filter(run -> !undone.contains(run.number())).toList();
    }

    public Run<S> begin(Instant at) {
        append(event("run", runs.size())
                .put("format", FORMAT)
                .put("target", target)
                .put("started_at", at.toString()));
        return runs.get(runs.size() - 1);
    }

    public Entry<S> announce(Run<S> run, S step) {
        append(event("step", run.number()).set("step", json.valueToTree(step)));
        return run.entries().get(run.entries().size() - 1);
    }

    public void record(Entry<S> entry, Outcome outcome) {
        append(event("outcome", entry.run()).put("number", entry.number()).put("outcome", outcome.name()));
    }

    public void markUndone(Run<S> run) {
        append(event("undone", run.number()));
    }

    /** Keeps what a run needs besides its steps. */
    public void attach(Run<S> run, String label, byte[] bytes) {
        StagedFiles.saveForOwner(
                file.resolveSibling(""), attachment(run, label).getFileName().toString(), bytes);
    }

    public boolean hasAttachment(Run<S> run, String label) {
        return Files.exists(attachment(run, label));
    }

    public byte[] attachmentOf(Run<S> run, String label) {
        try {
            return Files.readAllBytes(attachment(run, label));
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot take a change back without " + attachment(run, label), unreadable);
        }
    }

    static String fileName(String target, String ending) {
        return "apply-" + UUID.nameUUIDFromBytes(target.getBytes(UTF_8)) + ending;
    }

    private Path attachment(Run<S> run, String label) {
        return file.resolveSibling(fileName(run.target(), "-" + run.number() + "." + label));
    }

    private ObjectNode event(String name, int run) {
        return json.createObjectNode().put("event", name).put("run", run);
    }

    private void append(ObjectNode event) {
        try {
            OwnerOnly.append(file, ((torn ? "\n" : "") + event + "\n").getBytes(UTF_8));
            torn = false;
            replay(event);
        } catch (IOException unwritable) {
            throw new UnavailableException("cannot write the journal " + file, unwritable);
        }
    }

    private void read() {
        int number = 0;
        try {
            String text = new String(Files.readAllBytes(file), UTF_8);
            torn = !text.endsWith("\n");
            for (String line : text.split("\n", -1)) {
                number++;
                replay(parsed(line));
            }
        } catch (JsonProcessingException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | DateTimeException foreign) {
            // The cause may quote a secret.
            throw new UnavailableException(file + ", line " + number
                    + ": this journal is damaged, or from a newer feed-audit; move it away to go on without --undo");
        } catch (IOException unreadable) {
            throw new UnavailableException("cannot read the journal " + file, unreadable);
        }
    }

    /** A line that a crash cut short announced a step that was never tried. */
    private JsonNode parsed(String line) throws JsonProcessingException {
        try {
            return json.readTree(line);
        } catch (JsonProcessingException broken) {
            if (line.startsWith("{")) {
                return json.missingNode();
            }
            throw broken;
        }
    }

    private void replay(JsonNode event) throws JsonProcessingException {
        if (event.isMissingNode()) {
            return;
        }
        int run = event.path("run").asInt(-1);
        switch (event.path("event").asText("")) {
            case "run" -> {
                if (event.path("format").asInt() != FORMAT || run != runs.size()) {
                    throw new IllegalArgumentException("another format");
                }
                runs.add(new Run<>(
                        run,
                        event.path("target").asText(""),
                        Instant.parse(event.path("started_at").asText("")),
                        new ArrayList<>()));
            }
            case "step" -> {
                List<Entry<S>> entries = runs.get(run).entries();
                entries.add(new Entry<>(
                        run, entries.size(), json.treeToValue(event.required("step"), type), Outcome.BEGUN));
            }
            case "outcome" -> {
                List<Entry<S>> entries = runs.get(run).entries();
                int number = event.path("number").asInt(-1);
                entries.set(
                        number,
                        new Entry<>(
                                run,
                                number,
                                entries.get(number).step(),
                                Outcome.valueOf(event.path("outcome").asText(""))));
            }
            case "undone" -> undone.add(run);
            default -> throw new IllegalArgumentException("an unknown event");
        }
    }
}
