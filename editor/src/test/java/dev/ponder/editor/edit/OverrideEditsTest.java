package dev.ponder.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Examples;
import dev.ponder.RandomDesigns;
import dev.ponder.curve.Curve;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.Group;
import dev.ponder.design.Place;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.explain.Scorer;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests recording edits as a profile's overrides, reverting them and applying them to the base. */
class OverrideEditsTest {
    private static final Design GUARDS = Examples.design("""
            'inputs': [{'name': 'health', 'type': 'number', 'max': 100}],
            'considerations': [{'name': 'Hurt', 'input': 'health'}],
            'tasks': [{'name': 'Flee', 'score': {'of': [{'input': 'health'}, {'input': 'health'}, {'use': 'Hurt'}, {'use': 'Hurt'}]}},
                      {'name': 'Fight', 'score': {'of': [{'of': [], 'curve': {'type': 'linear', 'from': 1, 'to': 0}}]}}],
            'profiles': [{'name': 'Guard', 'overrides': [{'task': 'Fight', 'weight': 2}]},
                         {'name': 'Coward', 'base': 'Guard', 'overrides': [
                             {'task': 'fight', 'weight': 3}, {'task': 'Gone', 'weight': 1}, {'task': 'Fight', 'retry': 5}]}]
            """);
    private static final int GUARD = 0;
    private static final int COWARD = 1;
    private static final Place FLEE = new Place(Section.TASK, 0);
    private static final Place FIGHT = new Place(Section.TASK, 1);
    private static final ProfileOverride OF_FIGHT = ProfileOverride.NONE.withTask("Fight");
    private static final ProfileOverride BROKEN =
            ProfileOverride.NONE.withTask("Gone").withWeight(1.0);

    @Test
    void anEditMergesThePlacesOverridesAndLeavesTheOthers() {
        Design edited = OverrideEdits.edit(GUARDS, COWARD, design -> withWeight(design, FIGHT, 4));
        assertThat(edited.profiles().get(COWARD).overrides())
                .containsExactly(OF_FIGHT.withWeight(4.0).withRetry(5.0), BROKEN);
        assertThat(edited.withProfiles(GUARDS.profiles())).isEqualTo(GUARDS);
    }

    @Test
    void aValueThatIsInheritedIsNoOverride() {
        Design edited = OverrideEdits.edit(GUARDS, COWARD, design -> withWeight(design, FIGHT, 2));
        assertThat(edited.profiles().get(COWARD).overrides()).containsExactly(OF_FIGHT.withRetry(5.0), BROKEN);
        assertThat(OverrideEdits.edit(GUARDS, GUARD, design -> withWeight(design, FIGHT, 1))
                        .profiles()
                        .get(GUARD)
                        .overrides())
                .isEmpty();
    }

    @Test
    void applyingGoesOneLevelUp() {
        Design once = OverrideEdits.applyToBase(GUARDS, COWARD, FIGHT, List.of(OverrideKey.WEIGHT));
        assertThat(once.tasks()).isEqualTo(GUARDS.tasks());
        assertThat(once.profiles().get(GUARD).overrides()).containsExactly(OF_FIGHT.withWeight(3.0));
        assertThat(once.profiles().get(COWARD).overrides()).containsExactly(OF_FIGHT.withRetry(5.0), BROKEN);
        Design twice = OverrideEdits.applyToBase(once, GUARD, FIGHT, List.of(OverrideKey.WEIGHT));
        assertThat(twice.tasks().get(1).settings().weight()).isEqualTo(3);
        assertThat(twice.profiles().get(GUARD).overrides()).isEmpty();
    }

    @Test
    void membersWithOneLabelAreToldApartByName() {
        Design edited = OverrideEdits.edit(GUARDS, GUARD, design -> withWeight(design, FLEE.child(1), 2));
        assertThat(edited.member(FLEE.child(0)).label()).isEqualTo("health 2");
        assertThat(variant(edited, GUARD).member(FLEE.child(1)).weight()).isEqualTo(2);
        assertThat(variant(edited, GUARD).member(FLEE.child(0)).weight()).isEqualTo(1);
    }

    @Test
    void twoUsesOfOneEntryInAGroupAreRefused() {
        assertThat(OverrideEdits.whyNot(new Catalog(GUARDS), FLEE.child(3))).contains("uses \"Hurt\" twice");
        assertThat(OverrideEdits.edit(GUARDS, GUARD, design -> withWeight(design, FLEE.child(3), 2)))
                .isEqualTo(GUARDS);
    }

    @Test
    void aRemovedCurveBecomesTheOneThatChangesNothing() {
        Place group = FIGHT.child(0);
        Design edited = OverrideEdits.edit(
                GUARDS, GUARD, design -> design.replace(group, ((Group) design.member(group)).withCurve(null)));
        assertThat(CurveEdits.curveOf(variant(edited, GUARD).member(group))).isEqualTo(Curve.IDENTITY);
    }

    @Property(tries = 40, seed = "15")
    void aRecordedEditGivesTheEditedVariantAndCanBeRevertedOrApplied(@ForAll long seed) {
        Random random = new Random(seed);
        Design original =
                NewEntries.addProfile(RandomDesigns.secondFormat(seed)).design();
        int profile = random.nextInt(original.profiles().size());
        Design design = original;
        for (Place place : RandomEdits.places(original)) {
            List<OverrideKey> keys = OverrideKey.at(design, place);
            if (keys.isEmpty() || OverrideEdits.whyNot(new Catalog(design), place) != null || random.nextBoolean()) {
                continue;
            }
            Design wanted = changed(variant(design, profile), place, keys.get(random.nextInt(keys.size())), random);
            design = OverrideEdits.record(design, profile, wanted);
            assertThat(values(variant(design, profile))).isEqualTo(values(wanted));
            assertThat(values(design)).isEqualTo(values(original));

            ProfileOverrides overrides = new ProfileOverrides(new Catalog(design), profile);
            Design reverted = variant(OverrideEdits.revert(design, profile, place, keys), profile);
            assertThat(values(reverted, place)).isEqualTo(values(overrides.inherited(), place));

            Design applied = OverrideEdits.applyToBase(design, profile, place, overrides.ownKeys(place));
            assertThat(values(variant(applied, profile))).isEqualTo(values(wanted));
            assertThat(values(variant(applied, overrides.base()), place)).isEqualTo(values(wanted, place));
            assertThat(new ProfileOverrides(new Catalog(applied), profile).ownKeys(place))
                    .isEmpty();
        }
    }

    private static Design changed(Design design, Place place, OverrideKey key, Random random) {
        double number = 10 + random.nextDouble();
        UnaryOperator<GoalSettings> change = settings -> switch (key) {
            case PRIORITY -> settings.withPriority(settings.priority() + 1);
            case MIN_SCORE -> settings.withMinScore(number);
            case MOMENTUM -> settings.withMomentum(number);
            case COOLDOWN -> settings.withCooldown(number);
            case RETRY -> settings.withRetry(number);
            default -> settings.withWeight(number);
        };
        if (design.at(place) instanceof Task goal) {
            return design.replace(place, goal.withSettings(change.apply(goal.settings())));
        }
        return switch (key) {
            case CURVE ->
                design.replace(
                        place, CurveEdits.withCurve(design.member(place), Curve.IDENTITY.withLow(random.nextDouble())));
            case MUTED ->
                design.replace(place, NewEntries.withMuted(design.at(place), !NewEntries.isMuted(design.at(place))));
            default -> withWeight(design, place, number);
        };
    }

    private static Design withWeight(Design design, Place place, double weight) {
        return design.replace(
                place,
                design.at(place) instanceof Task goal
                        ? goal.withSettings(goal.settings().withWeight(weight))
                        : design.member(place).withWeight(weight));
    }

    /** Asks the model's check, so that the result is what a game gets. */
    private static Design variant(Design design, int profile) {
        return profile == Scorer.NO_PROFILE
                ? design
                : DesignCheck.of(new Catalog(design))
                        .profiles()
                        .get(profile)
                        .catalog()
                        .design();
    }

    private static List<List<Object>> values(Design design) {
        return RandomEdits.places(design).stream()
                .map(place -> values(design, place))
                .toList();
    }

    private static List<Object> values(Design design, Place place) {
        return OverrideKey.at(design, place).stream()
                .map(key -> key.valueIn(design.at(place)))
                .toList();
    }
}
