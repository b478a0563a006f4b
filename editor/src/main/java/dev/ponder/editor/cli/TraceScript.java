package dev.ponder.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.design.Problem;
import dev.ponder.editor.cli.TracedAnswers.Subject;
import dev.ponder.editor.disk.AtomicFile;
import dev.ponder.file.Codec;
import dev.ponder.file.JsonFields;
import dev.ponder.file.JsonValue;
import dev.ponder.file.UnreadableException;
import dev.ponder.file.ValueJson;
import dev.ponder.program.CompiledInput;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Target;
import dev.ponder.situation.GoalTarget;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Interprets the lines of a {@code ponder trace} script as calls on a {@link TracedGame}. */
final class TraceScript {
    private static final List<String> LINE_KINDS =
            List.of("spawn", "despawn", "agent", "frame", "swap", "reload", "save", "restore", "work");

    private final List<TracedDesign> designs;
    private final WarningPrinter warnings;
    private final Consumer<String> output;
    final TracedGame game;

    TraceScript(List<TracedDesign> designs, WarningPrinter warnings, Consumer<String> output) {
        this.designs = designs;
        this.warnings = warnings;
        this.output = output;
        game = new TracedGame(designs.get(0));
    }

    void play(JsonValue line) {
        JsonFields fields = line.fields();
        String kind = LINE_KINDS.stream()
                .filter(key -> fields.written(key) != null)
                .findFirst()
                .orElseThrow(() -> line.error("a line needs one of the keys " + String.join(", ", LINE_KINDS)
                        + (line.json().isEmpty()
                                ? ""
                                : "; this one has "
                                        + Names.quoted(line.json().fieldNames().next()))));
        JsonValue subject = fields.required(kind);
        fields.only(
                "a line with " + Names.quoted(kind),
                switch (kind) {
                    case "spawn" -> List.of(kind, "profile", "traits");
                    case "agent" -> List.of(kind, "state", "targets", "remove", "profile", "traits", "force");
                    case "frame" -> List.of(kind, "end");
                    default -> List.of(kind);
                });
        switch (kind) {
            case "spawn" ->
                game.brain()
                        .spawn(
                                subject.id(),
                                game.answers.fresh(new Subject(subject.id(), null)),
                                fields.optional("profile", JsonValue::text),
                                fields.optional("traits", Codec.TEXTS.reader(), List.of()));
            case "despawn" -> agent(subject.id(), subject).despawn();
            case "agent" -> {
                if (subject.id().equals(TracedAnswers.EVERYONE)) {
                    updateTargets(
                            null, fields.only("the line of the shared targets", List.of(kind, "targets", "remove")));
                } else {
                    update(agent(subject.id(), subject), fields);
                }
            }
            case "work" -> game.limitWork(subject.integer());
            case "frame" -> frame(subject, fields);
            case "swap" -> swap(subject);
            default -> transfer(kind, subject);
        }
    }

    private void transfer(String kind, JsonValue subject) {
        try {
            if (kind.equals("save")) {
                AtomicFile.write(Path.of(subject.text()), game::save);
            } else if (kind.equals("restore")) {
                try (InputStream in = new BufferedInputStream(Files.newInputStream(Path.of(subject.text())))) {
                    game.restore(in);
                }
            } else if (subject.flag()) {
                ByteArrayOutputStream saved = new ByteArrayOutputStream();
                game.save(saved);
                game.restore(new ByteArrayInputStream(saved.toByteArray()));
            }
        } catch (EOFException e) {
            throw subject.error(subject.json().asText() + ": it is cut short, or is a game's save and not a script's");
        } catch (IOException e) {
            throw subject.error(subject.json().asText() + ": " + UnreadableException.reason(e));
        }
    }

    private void update(Agent<Subject> agent, JsonFields fields) {
        setAll(fields, "", (input, numbers) -> game.set(agent, input, numbers));
        updateTargets(agent, fields);
        if (fields.written("profile") != null || fields.written("traits") != null) {
            agent.setProfile(
                    fields.written("profile") == null ? agent.profile() : fields.optional("profile", JsonValue::text),
                    fields.written("traits") == null
                            ? agent.traits()
                            : fields.optional("traits", Codec.TEXTS.reader(), List.of()));
        }
        JsonValue order = fields.written("force");
        if (order != null && order.json().isNull()) {
            agent.release();
        } else if (order != null) {
            force(agent, order);
        }
    }

    /** Takes null for the shared ones. */
    private void updateTargets(@Nullable Agent<Subject> agent, JsonFields fields) {
        for (JsonValue entry : fields.list("targets", node -> node)) {
            Target target = target(agent, entry);
            setAll(entry.fields(), Input.TARGET_PREFIX, (input, numbers) -> game.set(target, input, numbers));
        }
        for (JsonValue id : fields.optional("remove", TraceScript::oneOrMany, List.<JsonValue>of())) {
            Target target = agent == null ? game.brain().target(id.id()) : agent.target(id.id());
            if (target == null) {
                throw id.error((agent == null ? "there is no shared" : "agent " + Names.quoted(agent.id()) + " has no")
                        + " target " + Names.quoted(id.id()));
            }
            target.remove();
        }
    }

    private void force(Agent<Subject> agent, JsonValue order) {
        JsonFields fields = order.fields().only("an order", List.of("task", "target"));
        String goal = fields.required("task").text();
        String id = fields.optional("target", JsonValue::id);
        Target target = id == null
                ? null
                : agent.target(id) != null ? agent.target(id) : game.brain().target(id);
        if ((id != null && target == null) || !agent.force(goal, target)) {
            warnings.add(
                    order::where,
                    new GoalTarget(goal, id).label() + " cannot be forced on " + Names.quoted(agent.id()) + " now");
        }
    }

    private static List<JsonValue> oneOrMany(JsonValue node) {
        return node.json().isValueNode() ? List.of(node) : node.list(entry -> entry);
    }

    private Target target(@Nullable Agent<Subject> agent, JsonValue entry) {
        JsonFields fields = entry.fields().only("a target", List.of("id", "kind", "state"));
        String id = fields.required("id").id();
        String kind = fields.optional("kind", JsonValue::id);
        Target known = agent == null ? game.brain().target(id) : agent.target(id);
        if (known == null) {
            Subject subject = game.answers.fresh(new Subject(agent == null ? TracedAnswers.EVERYONE : agent.id(), id));
            return agent == null
                    ? game.brain().addTarget(id, requireNonNullElse(kind, ""), subject)
                    : agent.addTarget(id, requireNonNullElse(kind, ""), subject);
        }
        if (kind != null && !Names.same(kind, known.kind())) {
            throw entry.error("target " + Names.quoted(id) + " cannot change its kind; remove it first");
        }
        return known;
    }

    private void setAll(JsonFields owner, String prefix, BiConsumer<CompiledInput, double[]> setter) {
        for (JsonValue entry : owner.optional("state", state -> state.fields().named(), List.<JsonValue>of())) {
            String name = prefix + Names.strip(entry.key());
            CompiledInput input = game.design().input(name);
            if (input == null) {
                List<String> known = Stream.of(game.design().inputs())
                        .map(CompiledInput::name)
                        .toList();
                warnings.add(entry::where, "there is no input " + Names.quoted(name) + Names.suggestion(name, known));
                continue;
            }
            if (input.source() == CompiledInput.Source.FORMULA) {
                warnings.add(
                        entry::where,
                        "the value of " + Names.quoted(name) + " is passed over, as its formula works it out");
                continue;
            }
            Input declared = new Input(input.name(), input.type())
                    .withSize(input.width())
                    .withOptions(input.options());
            Value value = ValueJson.read(entry);
            Problem problem = declared.interpret(value).problem();
            warnings.require(entry::where, Stream.ofNullable(problem).toList());
            if (input.ofTarget() && prefix.isEmpty()) {
                throw entry.error(Names.quoted(name) + " belongs in the state of a target, without its prefix");
            }
            setter.accept(input, InputCompiler.encode(declared, value));
        }
    }

    private void frame(JsonValue seconds, JsonFields fields) {
        if (seconds.number() < 0) {
            throw seconds.error("a frame must last 0 seconds or more");
        }
        Map<String, Outcome> ends = new HashMap<>();
        for (JsonValue end : fields.optional("end", node -> node.fields().entries(), List.<JsonValue>of())) {
            int outcome = Names.indexOf(List.of("success", "failure"), end.text());
            if (outcome < 0) {
                throw end.error("an action ends in \"success\" or \"failure\", not " + Names.quoted(end.text()));
            }
            ends.put(end.key(), outcome == 0 ? Outcome.SUCCESS : Outcome.FAILURE);
        }
        output.accept(game.frame(seconds.number(), ends));
    }

    private void swap(JsonValue position) {
        if (position.integer() < 0 || position.integer() >= designs.size()) {
            throw position.error("there is no design " + position.integer()
                    + " to swap in: the first is 0, and the last " + (designs.size() - 1));
        }
        game.swap(designs.get(position.integer()));
    }

    private Agent<Subject> agent(String id, JsonValue place) {
        Agent<Subject> agent = game.brain().agent(id);
        if (agent == null) {
            throw place.error("there is no agent " + Names.quoted(id));
        }
        return agent;
    }
}
