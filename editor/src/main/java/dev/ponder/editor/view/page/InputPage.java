package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.FormulaEdits;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.view.formula.DerivedInputFields;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.EditedList;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.awt.BorderLayout;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JTextField;

/** The page of an input: its type, range, options, default or formula, and uses. */
@SuppressWarnings("serial")
final class InputPage extends Page {
    private static final List<InputType> DERIVED_TYPES = List.of(InputType.NUMBER, InputType.BOOLEAN, InputType.VECTOR);

    InputPage(Workspace workspace) {
        super(workspace);
    }

    @Override
    protected Object shape(EditorState state) {
        Input input = (Input) requireNonNull(state.selected());
        return List.of(
                state.selection(),
                input.type(),
                input.options().size(),
                input.isDerived(),
                input.drift() != null,
                input.wrap(),
                UseList.places(state));
    }

    @Override
    void fill(Bindings bind, Place place) {
        EditedEntry<Input> input = new EditedEntry<>(bind, place, Input.class);
        InputType type = input.get().type();
        add(input.note(Input::withNote));
        boolean derived = input.get().isDerived();
        if (derived) {
            FormulaSections.addFormula(this, input);
        }
        WrappingGrid fields = WrappingGrid.forFields();
        Editable<Input> redefined = redefining(input);
        List<InputType> types = derived ? DERIVED_TYPES : List.of(InputType.values());
        fields.field(
                redefined.choice("Type", () -> types, InputType::word, Input::type, NewEntries::retyped),
                "A predicate is a boolean that a function in the game computes when it is asked.");
        if (type == InputType.VECTOR) {
            fields.field(
                    input.choice(
                            "Size",
                            () -> List.of(2, 3),
                            size -> size + " numbers",
                            Input::size,
                            (it, size) -> NewEntries.withSuitableDefault(it.withSize(size))),
                    "How many components it has.");
        }
        if (type.hasRange()) {
            String rangeTip = "The range sets " + (derived ? "the axis of its curves" : "sliders and axes")
                    + ". A game's values may lie outside it, but simulated drift stays within it.";
            fields.field(redefined.number("Min", Input::min, (it, min) -> ranged(it.withMin(min))), rangeTip);
            fields.field(redefined.number("Max", Input::max, (it, max) -> ranged(it.withMax(max))), rangeTip);
            fields.field(input.text("Unit", Input::unit, Input::withUnit), "Shown after its values, such as m or %.");
        }
        add(fields);
        if (derived && type.hasRange()) {
            FormulaSections.addSuggestedRange(this, input);
        }
        JCheckBox ofTarget =
                bind.check("Belongs to the target", () -> input.get().belongsToTarget(), on -> {
                    String wanted =
                            (on ? Input.TARGET_PREFIX : "") + input.get().stateName();
                    String name =
                            NewEntries.unusedName(wanted, bind.state().catalog().names(Section.INPUT));
                    bind.workspace().edit("Rename", design -> Renames.rename(design, place, name));
                });
        add(
                Controls.withTip(
                        ofTarget,
                        "An input named target.something has a value for each target, and only goals with targets can read it."));
        if (DERIVED_TYPES.contains(type)) {
            addDerivedSwitch(input);
        }
        if (type == InputType.CHOICE) {
            addOptions(input);
        }
        if (derived) {
            add(new ReadList(bind), "gaptop 20");
        } else {
            heading("Default");
            DefaultRow preset = new DefaultRow(input);
            bind.always(preset::refresh);
            add(preset, "wmax 340");
        }
        if (SimulationEdits.canDrift(input.get())
                || input.get().drift() != null
                || input.get().wrap()) {
            add(bind.visibleWhen(() -> SimulationEdits.simulates(bind.state().design()), SimulationFields.of(input)));
        }
        UseList.addTo(this, bind, "Nothing yet.");
    }

    private void addDerivedSwitch(EditedEntry<Input> input) {
        JCheckBox box = input.bind()
                .check("Worked out by a formula", () -> input.get().isDerived(), on -> {
                    input.edit(on ? "Use a Formula" : "Remove Formula", it -> FormulaEdits.derived(it, on));
                    focus(DerivedInputFields.FORMULA);
                });
        add(
                Controls.withTip(
                        box,
                        "Ponder works it out from other inputs, such as gold / target.price. The game does not set it."),
                "gaptop 0");
    }

    private void addOptions(EditedEntry<Input> input) {
        Bindings bind = input.bind();
        heading("Options");
        WrappingGrid fields = new WrappingGrid(150, 220, 8);
        for (int i = 0; i < input.get().options().size(); i++) {
            int position = i;
            JTextField field =
                    bind.text("Option " + (i + 1), () -> input.get().options().get(position), name -> {
                        int holder = Names.indexOf(input.get().options(), name);
                        InvalidValueException.unless(!name.isEmpty(), "It needs a name");
                        InvalidValueException.unless(holder < 0 || holder == position, "Another option has that name");
                        bind.workspace()
                                .edit(
                                        "Rename Option",
                                        design -> Renames.renameOption(design, input.place(), position, name));
                    });
            JButton remove = Controls.iconButton(
                    StatusIcons::cross, "Remove option " + (i + 1), () -> removeOption(input, position, field));
            remove.setEnabled(input.get().options().size() > 1);
            field.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, remove);
            fields.add(field);
        }
        add(fields);
        row(Controls.button("Add option", "", () -> {
            EditedList<String> options = new EditedList<>(input.part(Input::options, Input::withOptions));
            options.add(
                    "Add Option", NewEntries.unusedName("option", input.get().options()));
            focus("Option " + input.get().options().size());
        }));
    }

    private static void removeOption(EditedEntry<Input> input, int position, Component field) {
        Workspace workspace = input.bind().workspace();
        workspace.commitPendingEdit();
        Runnable remove =
                () -> workspace.edit("Remove Option", design -> Renames.removeOption(design, input.place(), position));
        List<Picker.Choice> choices = new ArrayList<>(UseList.choices(
                workspace, "Used by ", EntryUsages.ofOption(workspace.now().design(), input.place(), position)));
        if (choices.isEmpty()) {
            remove.run();
        } else {
            choices.add(new Picker.Choice("Remove it anyway", "", remove));
            Picker.show(field, choices, false);
        }
    }

    /** A separate form, since its controls are rebuilt whenever the range or the options change. */
    private static final class DefaultRow extends Form {
        private final transient EditedEntry<Input> input;

        DefaultRow(EditedEntry<Input> input) {
            super(input.bind().workspace());
            this.input = input;
        }

        @Override
        protected Object shape(EditorState state) {
            return input.get().withDefaultValue(null);
        }

        @Override
        protected void build(Bindings bind) {
            Value natural = input.get().withDefaultValue(null).interpret(null).value();
            setLayout(new BorderLayout());
            Supplier<Value> getter = () -> input.get().interpret(null).value();
            Consumer<Value> setter = value -> {
                Value preset = value.equals(natural) ? null : value;
                bind.workspace().nudge("Change Default", input.applied(it -> it.withDefaultValue(preset)));
            };
            add(ValueControls.of(bind, input.get(), "Default", getter, setter));
        }
    }

    /** For changes of type or range, which also refit a consideration that was just added for the input. */
    private static Editable<Input> redefining(EditedEntry<Input> input) {
        Place place = input.place();
        Workspace workspace = input.bind().workspace();
        return new Editable.Of<>(
                input.bind(),
                input::get,
                (name, change) -> workspace.edit(
                        name,
                        design -> NewEntries.redefine(
                                design, place, change.apply(design.inputs().get(place.index())))));
    }

    private static Input ranged(Input input) {
        InvalidValueException.unless(input.min() < input.max(), "min must be below max");
        return input;
    }
}
