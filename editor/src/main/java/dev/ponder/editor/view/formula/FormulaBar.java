package dev.ponder.editor.view.formula;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.InputExpression;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.workspace.EditorState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Shows above a curve the name and the formula of each derived input that its consideration reads, to be edited there. */
@SuppressWarnings("serial")
public final class FormulaBar extends Form {
    private final transient Supplier<InputExpression> expression;
    private final transient Runnable named;

    /** It refreshes with the given bindings, and takes no room while no derived input is read. {@code named} runs after Enter in a name. */
    public FormulaBar(Bindings outer, Supplier<InputExpression> expression, Runnable named) {
        super(outer.workspace());
        this.named = named;
        this.expression = expression;
        outer.always(this::refresh);
    }

    /** Returns the name of the field for the input at a position among those that an expression reads. */
    static String fieldName(int position) {
        return DerivedInputFields.FORMULA + (position == 0 ? "" : " " + (position + 1));
    }

    static String nameFieldName(int position) {
        return fieldName(position) + " name";
    }

    @Override
    protected Object shape(EditorState state) {
        return derived(state.catalog());
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 10 18 0 14, gap 6 0, fillx, hidemode 3", "[][][0:0,grow,fill][]", "[top]"));
        Map<Integer, Integer> derived = derived(bind.state().catalog());
        setVisible(!derived.isEmpty());
        derived.forEach((index, position) ->
                addRow(new DerivedInputFields(bind, new Place(Section.INPUT, index)), position));
    }

    private void addRow(DerivedInputFields fields, int position) {
        String name = fieldName(position);
        JTextField title = Controls.withTip(
                fields.name(nameFieldName(position)), "The name of the derived input. Every use follows.");
        title.setColumns(0);
        title.addActionListener(event -> named.run());
        add(title, "newline, w 110:pref:30%, h 26!");
        add(Controls.label("=", "muted"), "h 26!");
        add(fields.formula(name, title.getName()));
        JButton open =
                Controls.button("Open", "link", () -> fields.bind().workspace().select(fields.place()));
        add(
                Controls.withTip(
                        Controls.named(open, "Open " + name),
                        "Go to the input's page, for its range, its note and its uses."),
                "h 26!");
        add(fields.repair(), "newline, skip 2, span, growx 0");
    }

    /** Returns the index of each derived input in the design, with its first position among those that are read. */
    private Map<Integer, Integer> derived(Catalog catalog) {
        Map<Integer, Integer> found = new LinkedHashMap<>();
        List<String> names = expression.get().inputs();
        for (int i = 0; i < names.size(); i++) {
            Input input = catalog.input(names.get(i));
            if (input != null && input.isDerived()) {
                found.putIfAbsent(catalog.indexOf(Section.INPUT, input.name()), i);
            }
        }
        return found;
    }
}
