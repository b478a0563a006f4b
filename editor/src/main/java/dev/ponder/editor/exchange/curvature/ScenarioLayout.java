package dev.ponder.editor.exchange.curvature;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The agents and locations of one of Curvature's scenarios, as they are before its first tick. */
final class ScenarioLayout {
    private static final int BYTES_OF_A_TARGET = 30;

    /** An agent or a location, where it starts and with the properties that inputs read. */
    private record Entity(XmlElement element, String id, Position position, Map<KnowledgeRecord, Value> properties) {}

    private record Position(float x, float y) {
        static Position of(@Nullable XmlElement point) {
            return point == null ? new Position(0, 0) : new Position(point.single("x"), point.single("y"));
        }

        Position plus(Position other) {
            return new Position(x + other.x, y + other.y);
        }

        /** Uses 32-bit floats throughout, to match Curvature. */
        float distanceTo(Position other) {
            float across = other.x - x;
            float up = other.y - y;
            return (float) Math.sqrt(across * across + up * up);
        }
    }

    private final ProjectFile file;
    private final InputImport inputs;
    private final String place;
    private final Map<XmlElement, Entity> entities = new LinkedHashMap<>();

    ScenarioLayout(ProjectFile file, InputImport inputs, XmlElement scenario) {
        this.file = file;
        this.inputs = inputs;
        place = "scenario " + Names.quoted(scenario.name());
        List<XmlElement> members = Stream.concat(
                        scenario.items("Agents").stream(), scenario.items("Locations").stream())
                .distinct()
                .toList();
        if (members.size() > Situation.MAX_TARGETS) {
            throw scenario.error(place + " has too many agents and locations: the limit is 10,000 targets");
        }
        UniqueNames ids =
                new UniqueNames(file, place + " > target", members.stream().map(XmlElement::name));
        for (XmlElement member : members) {
            String id = ids.take(member.require("Name").name());
            if (member.flag("StartFuzzed")) {
                warn(id, "it starts at a random spot, so distances are from the middle of where it may be");
            }
            entities.put(member, new Entity(member, id, start(member), properties(member, id)));
        }
    }

    /** Returns an agent's situation. Its targets are in Curvature's order, which settles ties between them. */
    Situation seenBy(XmlElement agent) {
        Entity self = requireNonNull(entities.get(agent));
        List<TargetState> targets = new ArrayList<>();
        for (Entity entity : entities.values()) {
            file.addSize(BYTES_OF_A_TARGET + entity.id().length());
            targets.add(new TargetState(
                    entity.id(),
                    entity.element().equals(agent) ? GoalImport.SELF : GoalImport.OTHER,
                    state(entity, true, self.position())));
        }
        return Situation.DEFAULTS.withState(state(self, false, self.position())).withTargets(targets);
    }

    private State state(Entity entity, boolean asTarget, Position viewpoint) {
        Map<String, Value> values = new LinkedHashMap<>();
        file.addSize(inputs.bySource().size());
        inputs.bySource().forEach((source, input) -> {
            Value value = source.ofTarget() != asTarget
                    ? null
                    : source.isDistance() && input.type() == InputType.NUMBER
                            ? new Value.Scalar(viewpoint.distanceTo(entity.position()))
                            : entity.properties().get(source);
            if (value != null) {
                file.addSize(input.stateName().length() + "\"\": 0".length());
                values.put(input.stateName(), value);
            }
        });
        return new State(values);
    }

    private static Position start(XmlElement member) {
        if (!member.has("StartPosition")) {
            return Position.of(member.member("Position"));
        }
        XmlElement location = member.member("StartLocation");
        return Position.of(member.member("StartPosition"))
                .plus(Position.of(location == null ? null : location.member("Position")));
    }

    private Map<KnowledgeRecord, Value> properties(XmlElement member, String id) {
        Map<XmlElement, XmlElement> entries = new HashMap<>();
        for (XmlElement entry : member.items("StartProperties")) {
            XmlElement record = entry.require("Key").member("Key");
            if (record != null) {
                entries.put(record, entry);
            }
        }
        Map<KnowledgeRecord, Value> properties = new HashMap<>();
        inputs.bySource().forEach((source, input) -> {
            if (source.isProperty()) {
                properties.put(source, startValue(source, input, entries.get(source.record()), id));
            }
        });
        return properties;
    }

    /** A property that was never set starts at the record's minimum, or its first value. */
    private Value startValue(KnowledgeRecord source, Input input, @Nullable XmlElement entry, String id) {
        boolean isChoice = input.type() == InputType.CHOICE;
        Value fallback = isChoice
                ? new Value.Word(input.options().get(0))
                : new Value.Scalar(source.record().number("MinimumValue"));
        if (entry == null) {
            return fallback;
        }
        String option = isChoice ? inputs.options(source).of(entry.member("Value")) : null;
        if (option != null) {
            return new Value.Word(option);
        }
        String text = entry.text("Value");
        if (!isChoice && Decimals.parse(text).isPresent()) {
            return new Value.Scalar(entry.number("Value"));
        }
        warn(
                id,
                Names.quoted(input.name()) + " cannot be " + Names.quoted(text) + ", so it starts as "
                        + fallback.text());
        return fallback;
    }

    private void warn(String id, String message) {
        file.warn(place + " > " + Names.quoted(id), message);
    }
}
