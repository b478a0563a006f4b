package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Use;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.NewFormulas;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.formula.NewFormulaChoice;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.ScenarioEdits;
import dev.ponder.editor.workspace.Workspace;
import java.awt.Component;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Add menu's commands, which add entries and members to the design. */
record AddCommands(Workspace workspace) {

    void install(CommandActions actions, PagePanel page) {
        BiConsumer<String, Function<Design, EditResult>> addAndName = (name, edit) -> {
            workspace.make(name, edit);
            page.focusName();
        };
        actions.whenOpen(Command.ADD_GOAL, () -> addAndName.accept("Add Goal", NewEntries::addGoal));
        actions.whenOpen(Command.ADD_STEP, () -> addAndName.accept("Add Step", NewEntries::addStep));
        actions.whenOpen(
                Command.ADD_INPUT, () -> addAndName.accept("Add Input", design -> NewEntries.addInput(design, false)));
        actions.whenOpen(Command.ADD_TARGET_INPUT, () -> {
            addAndName.accept("Add Input", design -> NewEntries.addInput(design, true));
            page.selectNameFrom(Input.TARGET_PREFIX.length());
        });
        actions.whenOpen(
                Command.ADD_FORMULA,
                () -> NewFormulaChoice.add(workspace, design -> NewFormulas.add(design, NewFormulas.NUMBER)));
        actions.whenOpen(Command.ADD_PROFILE, () -> addAndName.accept("Add Profile", NewEntries::addProfile));
        actions.whenOpen(Command.ADD_KIND, () -> addAndName.accept("Add Kind", NewEntries::addKind));
        actions.whenOpen(Command.ADD_TRAIT, () -> addAndName.accept("Add Trait", NewEntries::addTrait));
        actions.when(Command.ADD_SUBGROUP, AddCommands::subgroupFits, () -> {
            Place slot = requireNonNull(slot(workspace.now()));
            addAndName.accept("Add Subgroup", design -> StructureEdits.insert(design, slot, NewEntries.SUBGROUP));
        });
        actions.when(
                Command.ADD_CONSIDERATION,
                state -> slot(state) != null,
                () -> addConsideration(page.top(), page::focusName));
        actions.whenOpen(Command.KEEP_SCENARIO, () -> {
            ScenarioEdits.keepAsScenario(workspace);
            workspace.select(
                    new Place(Section.SCENARIO, workspace.now().preview().scenario()));
            page.focusName();
        });
        actions.when(Command.KEEP_VARIANT, ScenarioEdits::canKeepAsVariant, () -> {
            ScenarioEdits.keepAsVariant(workspace);
            page.focusName();
        });
        actions.when(Command.EXPECT_WINNER, ScenarioEdits::hasNewWinner, () -> ScenarioEdits.expectWinner(workspace));
        actions.when(
                Command.EXPECT_PLAN,
                state -> ScenarioEdits.newPlan(state) != null,
                () -> ScenarioEdits.expectPlan(workspace));
    }

    /** Asks which input a new consideration reads, or which shared one to use. */
    void addConsideration(Component below, Runnable added) {
        workspace.commitPendingEdit();
        EditorState state = workspace.now();
        Place slot = slot(state);
        if (slot == null) {
            return;
        }
        Consumer<Function<Design, EditResult>> add = edit -> {
            workspace.make("Add Consideration", edit);
            added.run();
        };
        Stream<Picker.Choice> inputs = state.design().inputs().stream()
                .map(input -> new Picker.Choice(
                        input.name(),
                        input.type().word(),
                        () -> add.accept(design -> NewEntries.addConsideration(design, slot, input))));
        Stream<Picker.Choice> uses = state.design().shared().stream()
                .filter(shared -> shared != state.design().at(slot.entry()))
                .map(shared -> new Picker.Choice(
                        shared.label(),
                        "shared",
                        () -> workspace.make(
                                "Add Use",
                                design -> NewEntries.addMember(design, slot, new Use(shared.label(), 1, false)))));
        Picker.show(below, Stream.concat(inputs, uses).toList(), "Search, or name a new input", typed -> {
            if (state.catalog().input(typed) != null) {
                return List.of();
            }
            Picker.Choice input = new Picker.Choice(
                    typed.isEmpty() ? "A new input…" : typed,
                    typed.isEmpty() ? "" : "a new input",
                    () -> add.accept(design -> considerNewInput(design, slot, typed)));
            return NewFormulaChoice.beside(
                    input, typed, workspace, (design, formula) -> NewFormulas.addConsideration(design, slot, formula));
        });
    }

    /** Adds an input and a consideration of it. The input is selected, since its type and range are still to be set. */
    private static EditResult considerNewInput(Design design, Place slot, String name) {
        EditResult added = NewEntries.addInput(design, false);
        Place place = added.place();
        Design named = name.isEmpty() || Renames.whyInvalid(new Catalog(added.design()), place, name) != null
                ? added.design()
                : Renames.rename(added.design(), place, name);
        Input input = named.inputs().get(place.index());
        return new EditResult(NewEntries.addConsideration(named, slot, input).design(), place);
    }

    private static boolean subgroupFits(EditorState state) {
        Place slot = slot(state);
        return slot != null && StructureEdits.fits(NewEntries.SUBGROUP, slot);
    }

    /** Returns where a new member would go, given the selection. */
    private static @Nullable Place slot(EditorState state) {
        Place resolved = StructureEdits.resolve(state.catalog(), state.selection());
        return StructureEdits.slotForMember(
                state.design(), state.design().member(resolved) instanceof Group ? resolved : state.selection());
    }
}
