package dev.ponder.editor.cli;

import dev.ponder.compile.InputCompiler;
import dev.ponder.design.Input;
import dev.ponder.design.Problem;
import dev.ponder.editor.cli.TracedGame.PredicateValues;
import dev.ponder.file.Codec;
import dev.ponder.file.JsonFields;
import dev.ponder.file.JsonValue;
import dev.ponder.file.ValueJson;
import dev.ponder.program.CompiledInput;
import dev.ponder.runtime.Agent;
import dev.ponder.runtime.Outcome;
import dev.ponder.runtime.Target;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Interprets the lines of a {@code ponder trace} script as calls on a {@link TracedGame}. */
final class TraceScript {
    private static final List<String> LINE_KINDS = List.of("spawn", "despawn", "agent", "frame", "swap");

    private final List<TracedDesign> designs;
    private final WarningPrinter warnings;
    private final Consumer<String> output;
    private final TracedGame game;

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
                    case "agent" -> List.of(kind, "state", "targets", "remove");
                    case "frame" -> List.of(kind, "end");
                    default -> List.of(kind);
                });
        switch (kind) {
            case "spawn" ->
                game.brain()
                        .spawn(
                                subject.id(),
                                new PredicateValues(),
                                fields.optional("profile", JsonValue::text),
                                fields.optional("traits", Codec.TEXTS.reader(), List.of()));
            case "despawn" -> agent(subject.id(), subject).despawn();
            case "agent" -> update(agent(subject.id(), subject), fields);
            case "frame" -> frame(subject, fields);
            default -> swap(subject);
        }
    }

    private void update(Agent<PredicateValues> agent, JsonFields fields) {
        setAll(fields, "", (input, numbers) -> game.set(agent, input, numbers));
        for (JsonValue entry : fields.list("targets", node -> node)) {
            Target target = target(agent, entry);
            setAll(entry.fields(), Input.TARGET_PREFIX, (input, numbers) -> game.set(target, input, numbers));
        }
        for (JsonValue id : fields.optional("remove", TraceScript::oneOrMany, List.<JsonValue>of())) {
            Target target = agent.target(id.id());
            if (target == null) {
                throw id.error("agent " + Names.quoted(agent.id()) + " has no target " + Names.quoted(id.id()));
            }
            target.remove();
        }
    }

    private static List<JsonValue> oneOrMany(JsonValue node) {
        return node.json().isValueNode() ? List.of(node) : node.list(entry -> entry);
    }

    private static Target target(Agent<PredicateValues> agent, JsonValue entry) {
        JsonFields fields = entry.fields().only("a target", List.of("id", "kind", "state"));
        String id = fields.required("id").id();
        String kind = fields.optional("kind", JsonValue::id);
        Target known = agent.target(id);
        if (known == null) {
            return agent.addTarget(id, kind == null ? "" : kind, new PredicateValues());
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

    private Agent<PredicateValues> agent(String id, JsonValue place) {
        Agent<PredicateValues> agent = game.brain().agent(id);
        if (agent == null) {
            throw place.error("there is no agent " + Names.quoted(id));
        }
        return agent;
    }
}
