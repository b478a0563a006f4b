package dev.ponder.editor.view.formula;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.FormulaType;
import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.TypedFormula;
import dev.ponder.editor.edit.EditResult;
import dev.ponder.editor.edit.FormulaEdits;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.Renames;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.formula.FormulaException;
import dev.ponder.formula.Syntax;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The controls that edit the formula of a derived input, on its own page and on those that read it. */
public record DerivedInputFields(Bindings bind, Place place) implements FormulaRules {
    /** The name of the field on an input's page, and of that for a consideration's own input. */
    public static final String FORMULA = "Formula";

    /** Leaves {@code target.} out of the selection, so that typing a name keeps it. */
    static void focusName(String field, Input input) {
        focus(field, input.name().length() - input.stateName().length());
    }

    /** Gives the focus to the field of that name, wherever it is in the window, with its text selected from a position. */
    static void focus(String name, int from) {
        Stream.ofNullable(KeyboardFocusManager.getCurrentKeyboardFocusManager().getActiveWindow())
                .flatMap(DerivedInputFields::shownIn)
                .filter(control -> name.equals(control.getName()))
                .findFirst()
                .ifPresent(control -> {
                    control.requestFocusInWindow();
                    if (control instanceof JTextComponent field) {
                        field.select(from, field.getText().length());
                    }
                });
    }

    private static Stream<Component> shownIn(Component part) {
        return Stream.concat(
                Stream.of(part),
                part instanceof Container container
                        ? Stream.of(container.getComponents())
                                .filter(Component::isShowing)
                                .flatMap(DerivedInputFields::shownIn)
                        : Stream.empty());
    }

    /** After Enter, a sound formula that has no name yet passes the focus to the field called {@code nameField}. */
    public FormulaField formula(String name, String nameField) {
        return new FormulaField(
                bind,
                name,
                () -> requireNonNull(input().formula()),
                text -> bind.workspace().edit("Change Formula", design -> FormulaEdits.setFormula(design, place, text)),
                this,
                () -> {
                    if (FormulaEdits.isUnnamed(input()) && !catalog().derived().isBroken(input().name())) {
                        focusName(nameField, input());
                    }
                });
    }

    /** Returns a field for the input's name, which adds {@code target.} if the formula needs it. */
    JTextField name(String name) {
        return bind.text(name, () -> input().name(), typed -> {
            boolean lacksPrefix =
                    !typed.isEmpty() && !Input.belongsToTarget(typed) && FormulaEdits.needsTarget(catalog(), place);
            String whole = (lacksPrefix ? Input.TARGET_PREFIX : "") + typed;
            String refusal = Renames.whyInvalid(catalog(), place, whole);
            if (refusal != null) {
                throw new InvalidValueException(refusal);
            }
            bind.workspace().edit("Rename", design -> Renames.rename(design, place, whole));
        });
    }

    /** Returns a link that shows only while the input's type or name does not suit its formula, and puts that right. */
    public JButton repair() {
        JButton link = Controls.button(
                "Suit the formula",
                "link",
                () -> bind.workspace().edit("Suit the Formula", design -> FormulaEdits.suit(design, place)));
        bind.always(() -> {
            link.setVisible(FormulaEdits.isUnsuited(catalog(), place));
            if (link.isVisible()) {
                Input suited =
                        FormulaEdits.suit(catalog().design(), place).inputs().get(place.index());
                link.setText(
                        suited.name().equals(input().name())
                                ? "Make the input " + FormulaType.of(suited).description()
                                : "Name it " + suited.name());
            }
        });
        return link;
    }

    @Override
    public boolean canRead(Input other) {
        return !other.equals(input())
                && !(other.isDerived() && catalog().derived().behind(other).contains(input()));
    }

    /** A type or a prefix that does not suit is no mistake in typed text, since committing the text changes the input. */
    @Override
    public @Nullable FormulaException mistake(TypedFormula formula) {
        if (!isDerived()) {
            return null;
        }
        for (InputReference read : formula.references()) {
            if (!canRead(read.input())) {
                return new FormulaException(
                        read.name(),
                        read.input().equals(input())
                                ? "a formula cannot read itself"
                                : Names.quoted(read.input().name()) + " reads this input, so they would make a loop");
            }
        }
        Syntax root = formula.formula().root();
        if (formula.type(root) == FormulaType.CHOICE) {
            return new FormulaException(root, "it gives an option, which a formula cannot; compare it with ==");
        }
        String text = formula.formula().text();
        if (text.equals(input().formula())) {
            return catalog().derived().mistake(place.index());
        }
        // Only the limits on nesting are left, so it is tried as a further input, whose type and name suit it.

        FormulaType type = formula.type(root);
        Input typed = new Input(Input.TARGET_PREFIX + "typed", type.isVector() ? InputType.VECTOR : InputType.NUMBER)
                .withSize(type.width())
                .withFormula(text);
        EditResult tried =
                NewEntries.append(Design.EMPTY.withInputs(catalog().design().inputs()), Section.INPUT, typed);
        return new Catalog(tried.design()).derived().mistake(tried.place().index());
    }

    /** A field that is being taken off the page still hears of the focus, when its input may be gone. */
    private boolean isDerived() {
        return catalog().design().at(place) instanceof Input input && input.isDerived();
    }

    private Catalog catalog() {
        return bind.state().catalog();
    }

    private Input input() {
        return catalog().design().inputs().get(place.index());
    }
}
