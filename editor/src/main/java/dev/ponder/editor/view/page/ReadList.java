package dev.ponder.editor.view.page;

import dev.ponder.design.Input;
import dev.ponder.design.InputReference;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.editor.workspace.EditorState;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The "Reads" section of a derived input's page. It is a separate form, so that a new formula rebuilds nothing else. */
@SuppressWarnings("serial")
final class ReadList extends Form {
    ReadList(Bindings outer) {
        super(outer.workspace());
        outer.always(this::refresh);
    }

    @Override
    protected Object shape(EditorState state) {
        return reads(state);
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout("insets 0, gap 0 11, fillx, wrap", "[0:0,grow,fill]", ""));
        add(Controls.heading("Reads"));
        WrappingGrid links = new WrappingGrid(230, 360, 2);
        for (Input read : reads(bind.state())) {
            JButton link = Controls.button(
                    read.name() + (read.isDerived() ? "  (formula)" : ""),
                    "link",
                    () -> bind.workspace()
                            .select(new Place(
                                    Section.INPUT, bind.state().catalog().indexOf(Section.INPUT, read.name()))));
            link.setHorizontalAlignment(SwingConstants.LEADING);
            links.add(Controls.named(link, "Reads " + read.name()));
        }
        add(links);
        setVisible(links.getComponentCount() > 0);
    }

    private static List<Input> reads(EditorState state) {
        return Stream.ofNullable(
                        state.catalog().derived().formula(state.selection().index()))
                .flatMap(formula -> formula.references().stream())
                .map(InputReference::input)
                .distinct()
                .toList();
    }
}
