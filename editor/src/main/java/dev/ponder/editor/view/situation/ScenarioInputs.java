package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.Situations;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.Marks;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.Refusal;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.Work;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.score.Row;
import dev.ponder.situation.Pursuit;
import dev.ponder.situation.Situation;
import dev.ponder.situation.Target;
import java.awt.Component;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** A control for everything in a scenario: the inputs, the targets, the profile and the current and cooling goals. */
@SuppressWarnings("serial")
final class ScenarioInputs extends Form {
    private static final int OPEN_TARGETS = 3;
    private static final int TARGETS_A_PAGE = 50;
    private static final int CHARACTER = -2;

    private final transient Workspace workspace;
    private final InputFilter filter;
    private final transient Set<Integer> flipped = new HashSet<>();
    private transient Set<Input> inUse = Set.of();
    private int targetsListed = TARGETS_A_PAGE;

    ScenarioInputs(Workspace workspace, InputFilter filter) {
        super(workspace);
        this.workspace = workspace;
        this.filter = filter;
    }

    @Override
    protected Object shape(Work work) {
        inUse = work.inputsInUse();
        return List.of(
                filter.inputs(work, false),
                filter.inputs(work, true),
                work.situation().targets().size(),
                Set.copyOf(flipped),
                targetsListed,
                work.design().inputs().isEmpty());
    }

    @Override
    protected void build(Bindings bind) {
        setLayout(new MigLayout(
                "insets 0 13 6 8, gap 4 2, fillx, wrap 2, hidemode 3", "[60:30%:150,fill][0:0,grow,fill]", ""));
        Work work = bind.work();
        if (work.design().inputs().isEmpty()) {
            add(
                    bind.paragraph("No inputs", "muted", () -> "Each input that you add gets a control here."),
                    "span, gapy 4 4");
        }
        addInputs(bind, Situations.OWN);
        JButton addTarget = Controls.button("+ target", "link", () -> {});
        addTarget.addActionListener(event -> newTarget(addTarget));
        if (section(
                bind,
                CHARACTER,
                false,
                "Character",
                () -> summary(bind.work().situation()),
                Controls.explained(addTarget, "Add something that goals with targets can be aimed at."))) {
            addCharacter(bind);
        }
        int count = work.situation().targets().size();
        for (int i = 0; i < Math.min(count, targetsListed); i++) {
            addTarget(bind, i);
        }
        if (count > targetsListed) {
            add(
                    Controls.button((count - targetsListed) + " more targets", "link", () -> {
                        targetsListed += TARGETS_A_PAGE;
                        refresh();
                    }),
                    "span");
        }
    }

    private void addInputs(Bindings bind, int target) {
        for (Input input : filter.inputs(bind.work(), target != Situations.OWN)) {
            JLabel label = Controls.explained(
                    Controls.label(input.stateName(), ""),
                    input.note().isEmpty() ? input.name() : input.name() + ": " + input.note());
            bind.always(() -> Controls.styled(label, inUse.contains(input) ? "strong" : "soft"));
            add(label, "wmin 0");
            add(ValueControls.of(
                    bind,
                    input,
                    target == Situations.OWN ? input.name() : input.name() + " " + (target + 1),
                    () -> input.interpret(Situations.state(bind.work().situation(), target)
                                    .get(input.stateName()))
                            .value(),
                    value -> workspace.trySituation(
                            situation -> Situations.withValue(situation, target, input, value))));
        }
    }

    private void addTarget(Bindings bind, int position) {
        Supplier<Target> target = () -> bind.work().situation().targets().get(position);
        Consumer<Target> set =
                changed -> workspace.trySituation(situation -> Situations.withTarget(situation, position, changed));
        JButton remove = Controls.iconButton(
                Marks::cross,
                "Remove target " + (position + 1),
                () -> workspace.trySituation(situation -> Situations.withoutTarget(situation, position)));
        if (section(bind, position, position < OPEN_TARGETS, "Target", () -> caption(target.get()), remove)) {
            JPanel identity =
                    Controls.panel("insets 0 5 0 24, gap 6 0, fillx", "[0:0,grow,fill][0:0,grow,fill]", "[24!,fill]");
            identity.add(
                    bind.text("Target id " + (position + 1), () -> target.get().id(), id -> {
                        Refusal.unless(
                                !id.isEmpty()
                                        && bind.work().situation().targets().stream()
                                                .noneMatch(other -> other.id().equals(id)),
                                "It needs an id of its own");
                        set.accept(target.get().withId(id));
                    }),
                    "wmin 0, hmin 0");
            Consumer<String> setKind = kind -> set.accept(target.get().withKind(kind));
            JTextField kind = bind.text(
                    "Target kind " + (position + 1), () -> target.get().kind(), setKind);
            kind.putClientProperty(
                    FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT,
                    Controls.iconButton(
                            (ink, x, y) -> LineList.chevron(ink, x, y, true),
                            "Kinds in the design",
                            () -> chooseKind(kind, setKind)));
            identity.add(kind, "wmin 0, hmin 0");
            addInputs(bind, position);
            add(Controls.label("id, kind", "soft"));
            add(identity);
        }
    }

    private void addCharacter(Bindings bind) {
        Supplier<Situation> situation = () -> bind.work().situation();
        Pursuit none = new Pursuit("none", "");
        addSetting(
                "profile",
                "The kind of character, which sets its goals and their multipliers.",
                bind.optionalName(
                        "Profile",
                        "none",
                        () -> bind.work().catalog().names(Section.PROFILE),
                        () -> situation.get().profile(),
                        name -> workspace.trySituation(it -> it.withProfile(name))));
        addSetting(
                "current goal",
                "The goal that it is pursuing, which gets its momentum and wins ties.",
                bind.choice(
                        "Current goal",
                        () -> Stream.concat(Stream.of(none), pursuits(bind.work(), false).stream())
                                .toList(),
                        pursuit -> pursuit == none ? "none" : pursuit.label(),
                        () -> requireNonNullElse(situation.get().current(), none),
                        pursuit -> workspace.trySituation(it -> it.withCurrent(pursuit == none ? null : pursuit))));
        JButton cooling = Picker.button(
                "Cooling goals",
                button -> Picker.show(
                        button,
                        Stream.concat(situation.get().cooling().stream(), pursuits(bind.work(), true).stream())
                                .distinct()
                                .map(pursuit -> new Picker.Choice(
                                        pursuit.label(),
                                        "",
                                        () -> situation.get().cooling().contains(pursuit),
                                        () -> workspace.trySituation(it -> Situations.withCoolingToggled(it, pursuit))))
                                .toList(),
                        true));
        bind.always(() -> cooling.setText(
                situation.get().cooling().isEmpty()
                        ? "none"
                        : situation.get().cooling().stream().map(Pursuit::label).collect(joining(", "))));
        addSetting("cooling", "Goals that are out for now, after a success or a failure.", cooling);
    }

    private void addSetting(String label, String tip, JComponent control) {
        add(Controls.explained(Controls.label(label, "soft"), tip), "wmin 0");
        add(control, "gapx 5 24, wmin 0, h 24!");
    }

    /** Returns the ranking's rows in the order of the file, and if asked each targeted goal as a whole too. */
    private static List<Pursuit> pursuits(Work work, boolean wholeGoals) {
        return work.evaluation().ranking().rows().stream()
                .sorted(Comparator.comparingInt(Row::task).thenComparing(row -> String.valueOf(row.target())))
                .flatMap(row ->
                        wholeGoals ? Stream.of(new Pursuit(row.name(), null), row.pursuit()) : Stream.of(row.pursuit()))
                .distinct()
                .toList();
    }

    /** The kind is left out where the id already starts with it, as that of a new target does. */
    private static String caption(Target target) {
        return target.id().startsWith(target.kind()) ? target.id() : target.id() + " · " + target.kind();
    }

    static String summary(Situation situation) {
        return Stream.of(
                        situation.profile(),
                        situation.current() == null
                                ? null
                                : "doing " + situation.current().task(),
                        situation.cooling().isEmpty()
                                ? null
                                : situation.cooling().size() + " cooling")
                .filter(Objects::nonNull)
                .collect(joining(" · "));
    }

    /** Adds a heading that folds, and returns whether it is open. */
    private boolean section(
            Bindings bind, int key, boolean openAtFirst, String title, Supplier<String> detail, JButton action) {
        boolean open = openAtFirst != flipped.contains(key);
        JButton fold = Controls.button(title + (key < 0 ? "" : " " + (key + 1)), "quiet heading", () -> {
            if (!flipped.remove(key)) {
                flipped.add(key);
            }
            refresh();
        });
        fold.setIcon(Controls.drawn(10, 10, (owner, ink) -> LineList.chevron(ink, 4, 5, open)));
        fold.setHorizontalAlignment(SwingConstants.LEADING);
        bind.always(() -> fold.setText(title.toUpperCase(Locale.ROOT) + "   " + detail.get()));
        add(fold, "span, split 2, wmin 0, growx, pad 0 -5 0 0, gaptop 5, h 22!");
        add(action, "growx 0, h 22!, gaptop 5, wrap");
        return open;
    }

    private void newTarget(JButton button) {
        List<String> kinds = Situations.kinds(workspace.now().catalog());
        Consumer<String> add = kind -> {
            int position = workspace.now().situation().targets().size();
            if (position < OPEN_TARGETS) {
                flipped.remove(position);
            } else {
                flipped.add(position);
            }
            workspace.trySituation(situation ->
                    position < Situation.MOST_TARGETS ? Situations.withNewTarget(situation, kind) : situation);
            SwingUtilities.invokeLater(() -> scrollRectToVisible(new Rectangle(0, getHeight() - 1, 1, 1)));
        };
        if (kinds.size() == 1) {
            add.accept(kinds.get(0));
            return;
        }
        chooseKind(button, add);
    }

    private void chooseKind(Component below, Consumer<String> chosen) {
        JPopupMenu menu = new JPopupMenu();
        Situations.kinds(workspace.now().catalog())
                .forEach(kind -> menu.add(Controls.menuItem(kind, () -> chosen.accept(kind))));
        Controls.popUp(menu, below);
    }
}
