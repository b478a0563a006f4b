package dev.ponder.editor.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ponder.Dice;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Task;
import dev.ponder.editor.disk.DesignFile;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.plan.RandomMarket;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.CompiledInput;
import dev.ponder.program.CompiledKind;
import dev.ponder.program.CompiledTask;
import dev.ponder.program.CompiledTrait;
import dev.ponder.program.TaskKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A seeded design, a second to swap in, and a script for {@code ponder trace} that uses every kind of line but those that save. */
final class RandomTrace {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> AGENTS = List.of("ann", "bob", "Çelik");
    private static final List<Object> EXTREMES = List.of("inf", "-inf", 1e300, -0.0);

    final List<Design> designs;
    final List<String> script = new ArrayList<>();

    private final Dice dice;
    private final CompiledDesign tables;
    private final List<String> kinds;

    /** The ids of each agent's targets, and under "*" those of the shared ones. */
    private final Map<String, List<String>> targets = new LinkedHashMap<>();

    private final boolean whole;

    RandomTrace(long seed, int frames) {
        dice = new Dice(seed);
        whole = seed % 3 == 0;
        Design first = whole ? market(seed) : seed % 10 == 1 ? sample() : RandomDesigns.secondFormat(seed);
        designs = List.of(first, varied(first));
        tables = new Scorer(first).compiled();
        kinds = Stream.concat(Stream.of(tables.kinds()).map(CompiledKind::name), Stream.of("stranger"))
                .toList();
        targets.put("*", new ArrayList<>());
        if (dice.oneIn(2) || whole) {
            add("work", dice.pick(List.of(1, 1, 500, 3000, 20_000)));
        }
        AGENTS.forEach(this::spawn);
        for (int frame = 0; frame < frames; frame++) {
            for (String agent : List.copyOf(targets.keySet())) {
                update(agent, frame);
            }
            if (dice.oneIn(25)) {
                add("swap", dice.between(0, 1));
            } else if (dice.oneIn(40)) {
                String agent = dice.pick(AGENTS);
                add("despawn", agent);
                spawn(agent);
            }
            Map<String, String> ends = new LinkedHashMap<>();
            AGENTS.stream()
                    .filter(agent -> dice.oneIn(2))
                    .forEach(agent -> ends.put(agent, dice.oneIn(4) ? "failure" : "success"));
            add("frame", dice.between(0, 6) / 4.0, "end", ends);
        }
    }

    /** Returns the script with a save and a load before some of its frames. */
    List<String> reloading(int oneIn) {
        return script.stream()
                .flatMap(line -> line.startsWith("{\"frame\"") && dice.oneIn(oneIn)
                        ? Stream.of("{\"reload\": true}", line)
                        : Stream.of(line))
                .toList();
    }

    /** Its searches are long enough to pause. */
    private Design market(long seed) {
        Design market = new RandomMarket(seed).design();
        return market.withTasks(market.tasks().stream()
                .map(task -> task.isGoal()
                        ? task.withSettings(
                                task.settings().withReplan(dice.oneIn(3)).withRetry(0))
                        : task.withBody(task.body()
                                        .withPreempt(task.body().kind() == TaskKind.ABSTRACT && dice.oneIn(2)))
                                .withSettings(task.settings().withCooldown(dice.oneIn(4) ? 1 : 0)))
                .toList());
    }

    private Design sample() {
        return DesignFile.read(Path.of(
                "../samples/designs", dice.pick(List.of("library", "sheeple", "drones", "colony")) + ".ponder.json"));
    }

    private Design varied(Design design) {
        List<Task> tasks = new ArrayList<>(design.tasks().stream()
                .map(task -> dice.oneIn(4)
                        ? task.withRules(
                                task.rules().withInterruptible(!task.rules().interruptible()))
                        : task)
                .toList());
        Collections.reverse(tasks);
        return design.withTasks(tasks);
    }

    private void spawn(String agent) {
        targets.put(agent, new ArrayList<>());
        add("spawn", agent, "profile", profile(), "traits", traits());
    }

    private String profile() {
        return tables.profiles().length == 0 || dice.oneIn(4)
                ? null
                : dice.pick(List.of(tables.profiles())).name();
    }

    private List<String> traits() {
        return Stream.of(tables.traits())
                .map(CompiledTrait::name)
                .filter(trait -> dice.oneIn(2))
                .toList();
    }

    private void update(String agent, int frame) {
        Map<String, Object> line = new LinkedHashMap<>(Map.of("agent", agent));
        List<String> ids = targets.get(agent);
        List<Object> changed = new ArrayList<>();
        ids.stream().filter(id -> dice.oneIn(4)).forEach(id -> changed.add(map("id", id, "state", state(true, 3))));
        for (int i = 0; i < (frame == 0 ? 2 : ids.size() < 4 && dice.oneIn(4) ? 1 : 0); i++) {
            String id = "t" + dice.between(0, 9);
            if (!ids.contains(id)) {
                ids.add(id);
                changed.add(map("id", id, "kind", dice.pick(kinds), "state", state(true, 1)));
            }
        }
        line.put("targets", changed);
        if (!ids.isEmpty() && dice.oneIn(7)) {
            line.put("remove", ids.remove(dice.between(0, ids.size() - 1)));
        }
        if (!agent.equals("*")) {
            line.put("state", state(false, frame == 0 ? 1 : 5));
            order(line, ids);
        }
        script.add(JSON.valueToTree(line).toString());
    }

    private void order(Map<String, Object> line, List<String> ids) {
        List<String> goals = Stream.of(tables.tasks())
                .filter(CompiledTask::goal)
                .map(CompiledTask::name)
                .toList();
        if (dice.oneIn(15) && !goals.isEmpty()) {
            line.put(
                    "force",
                    dice.oneIn(3)
                            ? null
                            : map(
                                    "task",
                                    dice.pick(goals),
                                    "target",
                                    ids.isEmpty() || !dice.oneIn(3) ? null : dice.pick(ids)));
        } else if (dice.oneIn(40)) {
            line.put("profile", profile());
        } else if (dice.oneIn(40)) {
            line.put("traits", traits());
        }
    }

    private Map<String, Object> state(boolean ofTarget, int oneIn) {
        Map<String, Object> state = new LinkedHashMap<>();
        for (CompiledInput input : tables.inputs()) {
            if (input.ofTarget() == ofTarget && input.source() == CompiledInput.Source.GAME && dice.oneIn(oneIn)) {
                state.put(
                        input.name().substring(ofTarget ? Input.TARGET_PREFIX.length() : 0),
                        dice.oneIn(40) ? null : value(input));
            }
        }
        return state;
    }

    private Object value(CompiledInput input) {
        return switch (input.type()) {
            case NUMBER -> !whole && dice.oneIn(30) ? dice.pick(EXTREMES) : number();
            case VECTOR -> dice.several(input.width(), input.width(), this::number);
            case CHOICE -> dice.pick(input.options());
            case BOOLEAN, PREDICATE -> dice.oneIn(2);
        };
    }

    private double number() {
        return whole ? dice.between(0, 3) : dice.between(-2, 10) * dice.pick(List.of(0.125, 0.5, 1.0, 10.0));
    }

    private void add(Object... keysAndValues) {
        script.add(JSON.valueToTree(map(keysAndValues)).toString());
    }

    private static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
