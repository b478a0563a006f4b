package dev.ponder.editor.exchange.curvature;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** An object as .NET's DataContract writes it: members in alphabetical order, and everything once, with references after. */
public final class Saved {
    private final String type;
    private final Map<String, Object> members = new TreeMap<>();

    private Saved(String type, Object... pairs) {
        this.type = type;
        with(pairs);
    }

    public Saved with(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            members.put((String) pairs[i], pairs[i + 1]);
        }
        return this;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T> T get(String member) {
        return (T) members.get(member);
    }

    public static Saved project(Saved... behaviours) {
        return new Saved(
                "Project",
                "ReadableName",
                "Farm",
                "Behaviors",
                List.of(behaviours),
                "Archetypes",
                List.of(),
                "Inputs",
                null,
                "Scenarios",
                List.of());
    }

    static Saved knowledge(Saved... records) {
        return new Saved("KnowledgeBase", "Records", List.of(records));
    }

    static Saved record(String name, double min, double max) {
        return new Saved(
                "KnowledgeBase.Record",
                "ReadableName",
                name,
                "Computed",
                false,
                "MinimumValue",
                min,
                "MaximumValue",
                max,
                "Parameters",
                Word.FixedRange,
                "Prefab",
                Word.NoPrefab);
    }

    static Saved enumeration(String name, String... values) {
        return record(name, 0, 1).with("Parameters", Word.Enumeration, "EnumerationValues", List.of(values));
    }

    static Saved axis(Saved record, Word origin) {
        return new Saved("InputAxis", "KBRecord", record, "Origin", origin, "Parameters", List.of());
    }

    static Saved curve(Word type, double slope, double exponent, double xShift, double yShift) {
        return new Saved(
                "ResponseCurve",
                "Type",
                type,
                "Slope",
                slope,
                "Exponent",
                exponent,
                "XShift",
                xShift,
                "YShift",
                yShift);
    }

    /** Its curve rises from 0.25 to 0.75. */
    static Saved consideration(Saved axis, float... parameters) {
        List<Saved> values = IntStream.range(0, parameters.length)
                .mapToObj(i -> new Saved("InputParameterValue", "Value", parameters[i]))
                .toList();
        return new Saved(
                "Consideration",
                "ReadableName",
                "Keen",
                "Input",
                axis,
                "ParameterValues",
                values,
                "WrapInput",
                false,
                "Curve",
                curve(Word.Linear, 0.5, 1, 0, 0.25));
    }

    static Saved match(Saved record, Word origin, String key, boolean scoreOnMatch) {
        return consideration(axis(record, origin)
                        .with("Parameters", List.of(new Saved("InputParameter", "ScoreOnMatch", scoreOnMatch))))
                .with("ParameterValues", List.of(new Saved("InputParameterValue", "Key", key)));
    }

    public static Saved behaviour(String name, Saved... considerations) {
        return new Saved(
                "Behavior",
                "ReadableName",
                name,
                "Weight",
                1.0,
                "Action",
                Word.Idle,
                "Payload",
                null,
                "CanTargetSelf",
                true,
                "CanTargetOthers",
                false,
                "Considerations",
                List.of(considerations));
    }

    static Saved set(Saved... behaviours) {
        return new Saved("BehaviorSet", "EnabledBehaviors", List.of(behaviours));
    }

    static Saved archetype(String name, Saved... sets) {
        return new Saved("Archetype", "ReadableName", name, "BehaviorSets", List.of(sets));
    }

    static Saved scenario(List<Saved> agents, Saved... locations) {
        return new Saved("Scenario", "ReadableName", "Dawn", "Agents", agents, "Locations", List.of(locations));
    }

    /** Its position is where a simulation left it, far from its start. */
    static Saved agent(String name, Saved archetype, float x, float y, Saved... properties) {
        return new Saved(
                "ScenarioAgent",
                "Name",
                name,
                "AgentArchetype",
                archetype,
                "Position",
                point(99, 99),
                "StartPosition",
                point(x, y),
                "StartProperties",
                List.of(properties));
    }

    static Saved location(String name, float x, float y, Saved... properties) {
        return new Saved(
                "ScenarioLocation", "Name", name, "Position", point(x, y), "StartProperties", List.of(properties));
    }

    static Saved property(Saved record, Object value) {
        return new Saved("KeyValue", "Key", record, "Value", value);
    }

    private static Saved point(float x, float y) {
        return new Saved("PointF", "x", x, "y", y);
    }

    public String xml() {
        StringBuilder out = new StringBuilder();
        write("Project", this, new IdentityHashMap<>(), out);
        return out.toString()
                .replaceFirst(
                        " ",
                        " xmlns:i='http://www.w3.org/2001/XMLSchema-instance' xmlns:z='http://schemas.microsoft.com/2003/10/Serialization/' ");
    }

    private static void write(String tag, Object value, IdentityHashMap<Object, Integer> ids, StringBuilder out) {
        if (value == null || ids.containsKey(value)) {
            out.append("<" + tag + (value == null ? "" : " z:Ref='" + ids.get(value) + "'") + " i:nil='true'/>\n");
            return;
        }
        out.append("<" + tag);
        if (value instanceof Saved || value instanceof List || value instanceof String) {
            ids.put(value, ids.size() + 1);
            out.append(" z:Id='" + ids.size() + "'");
        }
        out.append(">");
        if (value instanceof Saved saved) {
            saved.members.forEach((name, member) -> write(name, member, ids, out));
        } else if (value instanceof List<?> items) {
            items.forEach(item -> write(item instanceof Saved saved ? saved.type : "string", item, ids, out));
        } else {
            out.append(
                    value.toString().replace("&", "&amp;").replace("<", "&lt;").replace("Infinity", "INF"));
        }
        out.append("</" + tag + ">\n");
    }

    /** The constants of Curvature's enums, as it spells them. */
    enum Word {
        Linear,
        Polynomial,
        Logistic,
        Logit,
        Normal,
        Sine,
        PropertyOfSelf,
        PropertyOfTarget,
        ComputedValue,
        FixedRange,
        Enumeration,
        NoPrefab,
        Distance,
        Idle,
        Talk
    }
}
