package dev.ponder.editor.view.situation;

import com.formdev.flatlaf.util.UIScale;
import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.edit.SituationField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.text.Names;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The row of the scenario panel that has a check box for each trait. */
final class TraitSwitches {
    private TraitSwitches() {}

    /** Returns the design's traits, and then any others that the situation names, so that those can be switched off. */
    static List<String> names(EditorState state) {
        Catalog catalog = state.catalog();
        return Stream.concat(
                        catalog.names(Section.TRAIT).stream(),
                        catalog.traitsOf(state.situation()).stream()
                                .filter(name -> catalog.indexOf(Section.TRAIT, name) < 0))
                .distinct()
                .toList();
    }

    static void addTo(JPanel form, Bindings bind, BaseMarks marks) {
        List<String> names = names(bind.state());
        if (names.isEmpty()) {
            return;
        }
        List<JCheckBox> boxes = names.stream().map(name -> box(bind, name)).toList();
        int width = Math.min(
                200,
                UIScale.unscale(boxes.stream()
                                .mapToInt(box -> box.getPreferredSize().width)
                                .max()
                                .orElse(0))
                        + 2);
        WrappingGrid grid = new WrappingGrid(width, width + 12, 2);
        boxes.forEach(grid::add);
        JLabel label = Controls.withTip(
                Controls.label("traits", "soft"), "Each adds its goals and its multipliers to the profile's.");
        form.add(
                marks.around(label, "traits", () -> SituationField.of(SituationField.Type.TRAITS, null)),
                "wmin 0, top, h 24!");
        form.add(grid, "wmin 0, gapleft 3");
    }

    private static JCheckBox box(Bindings bind, String name) {
        JCheckBox box = bind.check(
                name,
                () -> Names.indexOf(bind.state().situation().traits(), name) >= 0,
                on -> bind.workspace().trySituation(it -> SituationEdits.withTrait(it, name, on)));
        return Controls.named(box, "Trait " + name);
    }
}
