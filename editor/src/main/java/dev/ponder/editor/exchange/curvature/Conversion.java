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

/** Turns the parts of a project into those of a design. */
final class Conversion {
    /** An agent that has an archetype, and so makes decisions. */
    private record Thinker(Element scenario, Element agent, Element archetype) {
        String name() {
            return Stream.of(scenario.name(), agent.name())
                    .filter(part -> !part.isEmpty())
                    .collect(joining(": "));
        }
    }

    private final ProjectFile file;
    private final List<Element> records;
    private final List<Thinker> thinkers = new ArrayList<>();
    private final List<Element> archetypes;
    private final Inputs inputs;
    private final Map<Element, Task> goals;

    /** The project's lists give the order. What is used without being listed still counts, as it does in Curvature. */
    Conversion(ProjectFile file, Element project) {
        this.file = file;
        Element knowledge = project.member("KB");
        records = knowledge == null ? List.of() : knowledge.items("Records");
        for (Element scenario : project.items("Scenarios")) {
            for (Element agent : scenario.having("Agents").items("Agents")) {
                Element archetype = agent.member("AgentArchetype");
                if (archetype != null) {
                    thinkers.add(new Thinker(scenario, agent, archetype));
                }
            }
        }
        archetypes = Stream.concat(
                        project.items("Archetypes").stream(), thinkers.stream().map(Thinker::archetype))
                .distinct()
                .toList();
        List<Element> behaviours = Stream.concat(
                        project.items("Behaviors").stream(), archetypes.stream().flatMap(Conversion::behavioursOf))
                .distinct()
                .map(behaviour -> behaviour.having("Weight"))
                .toList();
        Stream<Element> axesInUse = behaviours.stream()
                .flatMap(behaviour -> behaviour.items("Considerations").stream())
                .flatMap(consideration -> Stream.ofNullable(consideration.member("Input")));
        inputs = new Inputs(
                file,
                records,
                Stream.concat(axesInUse, project.items("Inputs").stream()).distinct());
        goals = Goals.of(file, inputs, behaviours);
    }

    private static Stream<Element> behavioursOf(Element archetype) {
        return archetype.having("BehaviorSets").items("BehaviorSets").stream()
                .flatMap(set -> set.having("EnabledBehaviors").items("EnabledBehaviors").stream())
                .distinct();
    }

    /** Returns the design, whose note keeps the warnings for whoever opens it later. */
    Design design() {
        Map<Element, Profile> profiles = profiles();
        List<Scenario> scenarios = scenarios(profiles);
        return Design.EMPTY
                .withInputs(inputs.all())
                .withTasks(List.copyOf(goals.values()))
                .withProfiles(List.copyOf(profiles.values()))
                .withScenarios(scenarios)
                .withNote(note());
    }

    private Map<Element, Profile> profiles() {
        UniqueNames names =
                new UniqueNames(file, "archetype", archetypes.stream().map(Element::name));
        Map<Element, Profile> profiles = new LinkedHashMap<>();
        for (Element archetype : archetypes) {
            List<String> tasks = behavioursOf(archetype)
                    .map(behaviour -> requireNonNull(goals.get(behaviour)).name())
                    .toList();
            file.grow(tasks.stream().mapToLong(String::length).sum());
            profiles.put(archetype, new Profile(names.take(archetype.name())).withTasks(tasks));
        }
        return profiles;
    }

    private List<Scenario> scenarios(Map<Element, Profile> profiles) {
        UniqueNames names = new UniqueNames(file, "scenario", thinkers.stream().map(Thinker::name));
        Map<Element, Stage> stages = new HashMap<>();
        List<Scenario> scenarios = new ArrayList<>();
        for (Thinker thinker : thinkers) {
            Stage stage = stages.computeIfAbsent(thinker.scenario(), scenario -> new Stage(file, inputs, scenario));
            String profile = requireNonNull(profiles.get(thinker.archetype())).name();
            file.grow(profile.length());
            scenarios.add(new Scenario(
                    names.take(thinker.name()), stage.seenBy(thinker.agent()).withProfile(profile)));
        }
        return scenarios;
    }

    private String note() {
        Set<Element> unread = new LinkedHashSet<>(records);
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
