package dev.ponder.editor.view.simulate;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Design;
import dev.ponder.design.SimulationEvent;
import dev.ponder.design.SimulationSettings;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.PlotRange;
import dev.ponder.editor.simulation.TimeText;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.TimeFields;
import dev.ponder.text.Names;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The controls above a simulation: its length, tick and runs, and what to show of it. */
final class SimulationBar {
    private SimulationBar() {}

    static JPanel of(
            Editable<SimulationSettings> settings,
            SimulationController controller,
            EventSelection events,
            Runnable changed) {
        Bindings bind = settings.bind();
        JPanel bar = Controls.panel("insets 5 18 1 12, gap 5 0, nogrid, fillx", "", "[24!,fill]");
        JTextField length = TimeFields.of(
                settings, "Length", SimulationSettings::seconds, (it, seconds) -> playable(it.withSeconds(seconds)));
        JTextField tick = TimeFields.optional(
                settings, "Tick", SimulationSettings::tick, (it, seconds) -> playable(it.withTick(seconds)));
        JTextField runs = settings.number(
                "Runs",
                SimulationSettings::runs,
                (it, count) -> playable(it.withRuns((int) (count < it.runs() ? Math.floor(count) : Math.ceil(count)))));
        bind.always(() -> tick.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                TimeText.brief(settings.get().withTick(null).tickLength())));
        addField(bar, length, "w 46:76:76", "How long to play, such as 90, 15 min or 24 h.");
        addField(
                bar,
                tick,
                "w 40:70:70",
                "How often the character thinks and steps. Left empty, it is a 10,000th of the length.");
        addField(
                bar,
                runs,
                "w 30:40:40",
                "Each run has other luck, for variety and for tasks that may fail. The bars and the shading show their spread.");
        bar.add(Controls.label("", ""), "growx, pushx");
        JButton compare = Controls.opener(
                "Compare…",
                "link",
                button -> Picker.show(button, controller.choices.laneChoices(bind.state(), changed), true));
        bind.always(() -> compare.setVisible(bind.state().design().profiles().size() > 1
                || !bind.state().design().traits().isEmpty()));
        bar.add(
                Controls.withTip(compare, "Play other profiles or traits too, each in a lane of its own."),
                "wmin 0, gapx 0 0");
        bar.add(
                Controls.withTip(
                        Controls.opener(
                                "Inputs…",
                                "link",
                                button -> Picker.show(
                                        button,
                                        controller.choices.inputChoices(
                                                bind.state().catalog(), changed),
                                        true)),
                        "Choose the inputs that are drawn."),
                "wmin 0, gapx 0 0");
        bar.add(
                Controls.withTip(
                        Controls.opener(
                                "Events…",
                                "link",
                                button -> Picker.show(button, eventChoices(controller, events), false)),
                        "Add or edit something that happens at a set time."),
                "wmin 0, gapx 0 0");
        JPanel whole = Controls.panel("insets 0, gap 0, fillx, wrap", "[0:0,grow,fill]", "");
        whole.add(bar);
        whole.add(otherScenario(bind), "gapleft 13, growx 0, wmin 0");
        return whole;
    }

    private static void addField(JPanel bar, JTextField field, String width, String tip) {
        JLabel label = Controls.label(field.getName(), "caption");
        label.setLabelFor(field);
        bar.add(Controls.withTip(label, tip), bar.getComponentCount() == 0 ? "" : "gapleft 7");
        bar.add(Controls.withTip(Controls.styled(field, "small"), tip), width + ", hmin 0");
    }

    private static List<Picker.Choice> eventChoices(SimulationController controller, EventSelection events) {
        List<SimulationEvent> all = controller.scenario().simulation().events();
        PlotRange times = controller.times();
        double at =
                Double.isNaN(controller.cursor()) ? PlotRange.snap(times.at(0.5), times.step()) : controller.cursor();
        return Stream.concat(
                        Stream.of(new Picker.Choice("Add an event", TimeText.clock(at), () -> events.add(at))),
                        IntStream.range(0, all.size())
                                .mapToObj(i -> new Picker.Choice(
                                        EventSelection.describe(all.get(i)), "", () -> events.select(i))))
                .toList();
    }

    /** Returns a link to the first scenario that says how to play it, which shows while the chosen one does not. */
    private static JButton otherScenario(Bindings bind) {
        IntSupplier first = () -> bind.state().design().scenarios().stream()
                .map(scenario -> scenario.simulate() != null)
                .toList()
                .indexOf(true);
        JButton link = Controls.button(
                "Play another scenario", "link", () -> bind.workspace().chooseScenario(first.getAsInt()));
        bind.always(() -> {
            Design design = bind.state().design();
            link.setVisible(bind.state().preview().kept(design).simulate() == null && first.getAsInt() >= 0);
            link.setText(
                    link.isVisible()
                            ? "This plays on from the situation at the right. Play "
                                    + Names.quoted(design.scenarios()
                                            .get(first.getAsInt())
                                            .name()) + " instead"
                            : "");
        });
        return link;
    }

    private static SimulationSettings playable(SimulationSettings settings) {
        String mistake = settings.mistake();
        if (mistake != null) {
            throw new InvalidValueException(NewEntries.capitalised(mistake));
        }
        return settings;
    }
}
