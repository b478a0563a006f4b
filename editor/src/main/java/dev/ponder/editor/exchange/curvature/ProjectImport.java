package dev.ponder.editor.exchange.curvature;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Design;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Converts a Curvature project's behaviours, archetypes and scenarios into a design's goals, profiles and scenarios. */
final class ProjectImport {
    /** An agent that has an archetype, and so makes decisions. */
    private record DecidingAgent(XmlElement scenario, XmlElement agent, XmlElement archetype) {
        String name() {
            return Stream.of(scenario.name(), agent.name())
                    .filter(part -> !part.isEmpty())
                    .collect(joining(": "));
        }
    }

    private final ProjectFile file;
    private final List<XmlElement> records;
    private final List<DecidingAgent> deciders = new ArrayList<>();
    private final List<XmlElement> archetypes;
    private final InputImport inputs;
    private final Map<XmlElement, Task> goals;

    /** The project's lists give the order. What is used without being listed still counts, as it does in Curvature. */
    ProjectImport(ProjectFile file, XmlElement project) {
        this.file = file;
        XmlElement knowledge = project.member("KB");
        records = knowledge == null ? List.of() : knowledge.items("Records");
        for (XmlElement scenario : project.items("Scenarios")) {
            for (XmlElement agent : scenario.require("Agents").items("Agents")) {
                XmlElement archetype = agent.member("AgentArchetype");
                if (archetype != null) {
                    deciders.add(new DecidingAgent(scenario, agent, archetype));
                }
            }
        }
        archetypes = Stream.concat(
                        project.items("Archetypes").stream(), deciders.stream().map(DecidingAgent::archetype))
                .distinct()
                .toList();
        List<XmlElement> behaviours = Stream.concat(
                        project.items("Behaviors").stream(), archetypes.stream().flatMap(ProjectImport::behavioursOf))
                .distinct()
                .map(behaviour -> behaviour.require("Weight"))
                .toList();
        Stream<XmlElement> axesInUse = behaviours.stream()
                .flatMap(behaviour -> behaviour.items("Considerations").stream())
                .flatMap(consideration -> Stream.ofNullable(consideration.member("Input")));
        inputs = new InputImport(
                file,
                records,
                Stream.concat(axesInUse, project.items("Inputs").stream()).distinct());
        goals = GoalImport.of(file, inputs, behaviours);
    }

    private static Stream<XmlElement> behavioursOf(XmlElement archetype) {
        return archetype.require("BehaviorSets").items("BehaviorSets").stream()
                .flatMap(set -> set.require("EnabledBehaviors").items("EnabledBehaviors").stream())
                .distinct();
    }

    /** Returns the design, whose note keeps the warnings for whoever opens it later. */
    Design design() {
        Map<XmlElement, Profile> profiles = profiles();
        List<Scenario> scenarios = scenarios(profiles);
        return Design.EMPTY
                .withInputs(inputs.all())
                .withTasks(List.copyOf(goals.values()))
                .withProfiles(List.copyOf(profiles.values()))
                .withScenarios(scenarios)
                .withNote(note());
    }

    private Map<XmlElement, Profile> profiles() {
        UniqueNames names =
                new UniqueNames(file, "archetype", archetypes.stream().map(XmlElement::name));
        Map<XmlElement, Profile> profiles = new LinkedHashMap<>();
        for (XmlElement archetype : archetypes) {
            List<String> tasks = behavioursOf(archetype)
                    .map(behaviour -> requireNonNull(goals.get(behaviour)).name())
                    .toList();
            file.addSize(tasks.stream().mapToLong(String::length).sum());
            profiles.put(archetype, new Profile(names.take(archetype.name())).withTasks(tasks));
        }
        return profiles;
    }

    private List<Scenario> scenarios(Map<XmlElement, Profile> profiles) {
        UniqueNames names = new UniqueNames(file, "scenario", deciders.stream().map(DecidingAgent::name));
        Map<XmlElement, ScenarioLayout> layouts = new HashMap<>();
        List<Scenario> scenarios = new ArrayList<>();
        for (DecidingAgent decider : deciders) {
            ScenarioLayout layout =
                    layouts.computeIfAbsent(decider.scenario(), scenario -> new ScenarioLayout(file, inputs, scenario));
            String profile = requireNonNull(profiles.get(decider.archetype())).name();
            file.addSize(profile.length());
            scenarios.add(new Scenario(
                    names.take(decider.name()), layout.seenBy(decider.agent()).withProfile(profile)));
        }
        return scenarios;
    }

    private String note() {
        Set<XmlElement> unread = new LinkedHashSet<>(records);
        inputs.bySource().keySet().forEach(source -> unread.remove(source.record()));
        List<String> lines = new ArrayList<>(List.of("Imported from Curvature."));
        if (!unread.isEmpty()) {
            lines.add(unread.stream()
                    .map(record -> Names.quoted(record.name()))
                    .collect(joining(", ", "Records that no input reads are left out: ", ".")));
        }
        lines.addAll(file.warnings());
        return String.join("\n", lines);
    }
}
