package dev.ponder.editor.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Deletion;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.file.DesignJson;
import dev.ponder.file.JsonText;
import dev.ponder.situation.TargetState;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DesignMergeTest {
    private static final String BASE = """
        'inputs': [{'name': 'health', 'type': 'number', 'max': 100}, {'name': 'noise', 'type': 'number'}],
        'tasks': [{'name': 'Flee', 'pre': ['health > 1'], 'score': {'of': [{'name': 'Hurt', 'input': 'health', 'curve': {'type': 'logistic', 'midpoint': 30, 'steepness': -1}}]}},
                  {'name': 'Rest', 'weight': 0.5, 'score': {}}, {'name': 'Look', 'score': {'of': [{'input': 'noise'}]}}, {'name': 'Hide', 'kind': 'compound', 'steps': ['Rest']}],
        'profiles': [{'name': 'Coward', 'tasks': ['Flee', 'Rest'], 'overrides': [{'task': 'Flee', 'member': ['Hurt'], 'weight': 2}]}],
        'scenarios': [{'name': 'Low', 'state': {'health': 35}, 'targets': [{'id': 'a'}], 'expect': {'winner': 'Rest'}}]""";

    /** Takes replacements as "from => to", with "&&" between them. */
    private static Design edited(String edits) {
        String text = BASE;
        for (String edit : edits.split("&&", -1)) {
            String[] sides = edit.split("=>", -1);
            assertThat(text).contains(sides[0].strip());
            text = text.replace(sides[0].strip(), sides[1].strip());
        }
        return Examples.design(text);
    }

    private static DesignMerge merge(String ours, String theirs, Set<Object> takeTheirs) {
        return DesignMerge.of(Examples.design(BASE), edited(ours), edited(theirs), takeTheirs);
    }

    private static List<String> changes(Design before, Design after) {
        return new DesignDiff(before, after)
                .changes().stream().map(Change::describe).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'midpoint': 30 => 'midpoint': 45                       | Flee > Hurt: midpoint 30 → 45
        'weight': 0.5, =>                                      | Rest: weight 0.5 → 1
        'steepness': -1 => 'steepness': -1, 'low': 0.1         | Flee > Hurt: low 0 → 0.1
        'logistic', 'midpoint': 30, 'steepness': -1 => 'step', 'threshold': 3 | Flee > Hurt: curve logistic (midpoint 30, steepness -1) → step (threshold 3)
        health => hp                                           | input hp: renamed from "health"
        Rest => Nap                                            | Nap: renamed from "Rest"
        Hurt => Wounded                                        | Flee > Wounded: renamed from "Hurt"
        {'health': 35} => {'health': 35, 'noise': 1}           | scenario Low: state noise none → 1
        {'id': 'a'} => {'id': 'a'}, {'id': 'A'}                | scenario Low > target A: added
        'weight': 2 => 'weight': 3                             | profile Coward > override of Flee > Hurt: weight 2 → 3
        ['Flee', 'Rest'] => ['Flee', 'Look', 'Rest']           | profile Coward: tasks gains "Look"
        {'input': 'noise'} =>                                  | Look > noise: removed
        {'name': 'Rest', 'weight': 0.5, 'score': {}}, => && 'tasks': [{ => 'tasks': [{'name': 'Rest', 'weight': 0.5, 'score': {}}, { | the design: the order of the goals, which breaks ties: "Rest" now comes before "Flee"
        """)
    void aChangeIsSaidInADesignersWordsAndCanBeTakenBack(String edit, String words) {
        DesignDiff diff = new DesignDiff(Examples.design(BASE), edited(edit));
        assertThat(diff.changes()).extracting(Change::describe).containsExactly(words);
        assertThat(changes(Examples.design(BASE), diff.without(diff.changes().get(0))))
                .allMatch(left -> left.equals("Rest: action none → \"Nap\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'midpoint': 30 => 'midpoint': 45            | 'steepness': -1 => 'steepness': -2
        {'health': 35} => {'health': 35, 'noise': 1} | 'winner': 'Rest' => 'winner': 'Flee'
        {'input': 'noise'} => {'input': 'noise'}, {'input': 'health'} | health => hp
        'steps': ['Rest'] => 'steps': ['Rest', 'Rest'] | Rest => Nap
        'midpoint': 30 => 'midpoint': 45 && 'weight': 2 => 'weight': 3 | Hurt => Wounded
        'pre': [ => 'pre': ['noise < 1',            | 'health > 1' => 'health > 1', 'health < 9'
        ['Flee', => ['Look', 'Flee',                | , 'Rest'] => ]
        noise => din                                | health => hp && Flee => Run
        """)
    void editsOfDifferentThingsMergeFromEitherSide(String one, String other) {
        for (DesignMerge merge : List.of(merge(one, other, Set.of()), merge(other, one, Set.of()))) {
            assertThat(merge.conflicts()).isEmpty();
            assertThat(merge.design()).isEqualTo(edited(one + "&&" + other));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'midpoint': 30 => 'midpoint': 45  | 'midpoint': 30 => 'midpoint': 20       | Flee > Hurt: midpoint
        'midpoint': 30 => 'midpoint': 45  | 'logistic', 'midpoint': 30, 'steepness': -1 => 'step', 'threshold': 3 | Flee > Hurt: curve
        'health > 1' => 'health > 2'      | 'health > 1' => 'health > 3'           | Flee: pre
        ['Rest'] => ['Rest', 'Look']      | ['Rest'] => ['Look', 'Rest']           | Hide: steps
        {'input': 'noise'} =>             | {'input': 'noise'} => {'input': 'noise', 'muted': true} | Look > noise
        Hide => Duck                      | , {'name': 'Hide', 'kind': 'compound', 'steps': ['Rest']} => | Duck
        health => hp                      | health => life                         | input hp: name
        'number'} => 'boolean'}           | 'number'} => 'number', 'unit': 'dB'}   | input noise
        {'id': 'a'} => {'id': 'a'}, {'id': 'b'} | {'id': 'a'} => {'id': 'a'}, {'id': 'b', 'kind': 'x'} | scenario Low > target b
        """)
    void aConflictKeepsOursUntilItIsSettledForTheirs(String ours, String theirs, String subject) {
        DesignMerge merge = merge(ours, theirs, Set.of());
        assertThat(merge.conflicts()).extracting(Conflict::subject).containsExactly(subject);
        assertThat(merge.design()).isEqualTo(edited(ours));
        assertThat(merge(ours, theirs, Set.of(merge.conflicts().get(0).id())).design())
                .isEqualTo(edited(theirs));
    }

    @Test
    void anErrorThatNeitherSideHadIsReported() {
        DesignMerge merge = merge(
                "{'input': 'noise'} => && , {'name': 'noise', 'type': 'number'} =>",
                "'health > 1' => 'noise > 1'",
                Set.of());
        assertThat(merge.conflicts()).isEmpty();
        assertThat(merge.errors()).singleElement().asString().contains("Flee", "no input \"noise\"");
    }

    @Test
    void withNoBaseWhatOneSideHasIsKeptAndOtherDifferencesConflict() {
        DesignMerge merge =
                DesignMerge.withoutBase(edited("'weight': 0.5, =>"), edited("{'id': 'a'} => {'id': 'b'}"), Set.of());
        assertThat(merge.conflicts()).extracting(Conflict::subject).containsExactly("Rest: weight");
        assertThat(merge.design().scenarios().get(0).written().targets())
                .extracting(TargetState::id)
                .containsExactly("a", "b");
    }

    @Property(tries = 60, seed = "18")
    void mergingWithAnUnchangedSideGivesTheOther(@ForAll long seed, @ForAll long otherSeed, @ForAll boolean unrelated) {
        Design base = reread(RandomDesigns.secondFormat(seed));
        Random random = new Random(otherSeed);
        Design changed = unrelated ? RandomDesigns.secondFormat(otherSeed) : base;
        for (int left = 3; left > 0; left--) {
            changed = edit(changed, anyEntry(changed, random), random, true);
        }
        changed = reread(changed);
        for (DesignMerge merge :
                List.of(DesignMerge.of(base, base, changed, Set.of()), DesignMerge.of(base, changed, base, Set.of()))) {
            assertThat(merge.conflicts()).isEmpty();
            assertThat(merge.design()).isEqualTo(changed);
        }
        assertThat(changes(changed, changed)).isEmpty();
    }

    @Property(tries = 60, seed = "18")
    void editsToDifferentEntriesMergeInEitherOrder(@ForAll long seed) {
        Design base = reread(RandomDesigns.secondFormat(seed));
        Random random = new Random(seed);
        Place first = anyEntry(base, random);
        Place second = Stream.generate(() -> anyEntry(base, random))
                .filter(place -> !place.equals(first))
                .findFirst()
                .orElseThrow();
        Design ours = edit(base, first, new Random(seed), false);
        Design theirs = edit(base, second, new Random(~seed), false);
        DesignMerge merge = DesignMerge.of(base, ours, theirs, Set.of());
        assertThat(merge.conflicts()).isEmpty();
        assertThat(merge.design())
                .isEqualTo(DesignMerge.of(base, theirs, ours, Set.of()).design())
                .isEqualTo(reread(edit(ours, second, new Random(~seed), false)));
    }

    private static Design reread(Design design) {
        return DesignJson.read(new JsonText("saved", DesignJson.text(design)).value());
    }

    private static Place anyEntry(Design design, Random random) {
        List<Place> all = Stream.of(Section.INPUT, Section.TASK, Section.PROFILE, Section.SCENARIO)
                .flatMap(section ->
                        IntStream.range(0, design.entries(section).size()).mapToObj(i -> new Place(section, i)))
                .toList();
        return all.get(random.nextInt(all.size()));
    }

    private static Design edit(Design design, Place place, Random random, boolean mayMove) {
        int choice = random.nextInt(mayMove ? 5 : 2);
        Named entry = design.at(place);
        if (choice == 0) {
            return Renames.rename(
                    design,
                    place,
                    (entry instanceof Input input && input.belongsToTarget() ? Input.TARGET_PREFIX : "") + "renamed "
                            + random.nextInt(1_000_000));
        }
        if (choice > 1) {
            return choice == 2
                    ? Deletion.delete(design, place)
                    : choice == 3
                            ? NewEntries.duplicate(design, place).design()
                            : StructureEdits.move(design, place, place.sibling(0))
                                    .design();
        }
        return design.replace(
                place,
                entry instanceof Task task
                        ? task.withSettings(task.settings().withCooldown(77))
                        : entry instanceof Input input
                                ? input.withNote("edited")
                                : entry instanceof Profile profile
                                        ? profile.withVariety(0.77)
                                        : ((Scenario) entry).withNote("edited"));
    }
}
