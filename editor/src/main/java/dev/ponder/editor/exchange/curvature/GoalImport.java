package dev.ponder.editor.exchange.curvature;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.design.Consideration;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.file.JsonLayout;
import dev.ponder.program.Combiner;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts Curvature's behaviours into goals. */
final class GoalImport {
    static final String SELF = "self";
    static final String OTHER = "other";

    private GoalImport() {}

    /** Returns the goal of each behaviour, in their order. */
    static Map<XmlElement, Task> of(ProjectFile file, InputImport inputs, List<XmlElement> behaviours) {
        UniqueNames names =
                new UniqueNames(file, "behaviour", behaviours.stream().map(XmlElement::name));
        Map<XmlElement, Task> goals = new LinkedHashMap<>();
        behaviours.forEach(
                behaviour -> goals.put(behaviour, goal(file, inputs, names.take(behaviour.name()), behaviour)));
        return goals;
    }

    private static Task goal(ProjectFile file, InputImport inputs, String name, XmlElement behaviour) {
        String place = "behaviour " + Names.quoted(name);
        List<Consideration> considerations = behaviour.items("Considerations").stream()
                .map(element -> new ConsiderationImport(file, inputs, place, element).convert())
                .toList();
        double weight = behaviour.number("Weight");
        if (weight < 0) {
            file.warn(
                    place,
                    "its weight " + Rounding.brief(weight) + " is negative, so it is 0; either way it never wins");
        }
        boolean others = behaviour.flag("CanTargetOthers");
        boolean self = behaviour.flag("CanTargetSelf");
        boolean muted = !others && !self;
        if (muted) {
            file.warn(place, "it can target neither itself nor others, so Curvature never scores it and it is muted");
        }
        boolean readsTarget = considerations.stream()
                .anyMatch(one -> Input.belongsToTarget(one.expression().input()));
        List<String> targets =
                others ? (self ? List.of(OTHER, SELF) : List.of(OTHER)) : readsTarget ? List.of(SELF) : List.of();
        String action = behaviour.has("Action") ? behaviour.text("Action").strip() : "Idle";
        String payload = behaviour.text("Payload");
        return new Task(name, Group.EMPTY.withCombiner(Combiner.COMPENSATED).withMembers(List.copyOf(considerations)))
                .withSettings(GoalSettings.DEFAULT
                        .withWeight(Math.max(0, weight))
                        .withTargets(targets)
                        .withMuted(muted))
                .withBody(TaskBody.DEFAULT
                        .withAction(action)
                        .withArgs(payload.isEmpty() ? "" : JsonLayout.line(new TextNode(payload))));
    }
}
