package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNullElse;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Catalog;
import dev.ponder.design.GoalSettings;
import dev.ponder.design.PlacedFormula;
import dev.ponder.design.Task;
import dev.ponder.design.TaskBody;
import dev.ponder.design.TaskRules;
import dev.ponder.design.TaskSimulation;
import dev.ponder.editor.edit.SimulationEdits;
import dev.ponder.editor.edit.TaskBodyEdits;
import dev.ponder.editor.view.formula.PlacedFormulaField;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Editable;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.WrappingGrid;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The fields that say how a task is carried out: its kind, action or subtasks, rules and limits. */
final class TaskFields {
    private static final String COST_FORMULA = "Cost formula";
    private static final String COST_TIP =
            "A number or a formula. Where there is a choice of helpers, the plan of the lowest total cost is taken.";

    private final EditedEntry<Task> task;
    private final Editable<TaskBody> body;
    private final Editable<TaskRules> rules;
    private final Bindings bind;

    private TaskFields(EditedEntry<Task> task) {
        this.task = task;
        body = task.part(Task::body, Task::withBody);
        rules = task.part(Task::rules, Task::withRules);
        bind = task.bind();
    }

    static Object shape(Catalog catalog, Task task) {
        return List.of(
                task.body().kind(),
                task.body().subtasks().size(),
                task.body().during().size(),
                task.body().costFormula() != null,
                task.isGoal(),
                SimulationFields.shape(task.simulation()),
                RuleRows.shape(catalog, task.rules()));
    }

    /** Adds them to a page, whose shape must include {@link #shape}. */
    static void addTo(Page page, EditedEntry<Task> task) {
        TaskFields fields = new TaskFields(task);
        page.add(
                task.bind()
                        .label(
                                "heading",
                                () -> "HOW IT IS DONE"
                                        + (task.bind().state().isEditingProfile() ? ", FOR EVERYONE" : "")),
                "gaptop 20");
        page.add(fields.bodyFields());
        if (task.get().body().costFormula() != null) {
            page.add(fields.costFormula());
        }
        SubtaskList.addTo(page, task);
        JPanel addLinks = RuleRows.addTo(page, fields.rules);
        WrappingGrid limits = fields.limits();
        page.add(limits);
        JPanel during = DuringList.of(task);
        page.add(during);
        if (task.get().body().kind() == TaskKind.SIMPLE
                || !task.get().simulation().equals(TaskSimulation.NONE)) {
            page.add(task.bind()
                    .visibleWhen(
                            () -> SimulationEdits.simulates(task.bind().state().design()),
                            SimulationFields.of(task.part(Task::simulation, Task::withSimulation))));
        }

        // Most goals are one plain action, so these fields stay hidden until they are used or asked for.
        AtomicBoolean wanted =
                new AtomicBoolean(!task.get().isGoal() || task.get().body().kind() != TaskKind.SIMPLE);
        JButton more = Controls.button("More…", "link", () -> {
            wanted.set(true);
            task.bind().refresh();
            page.focus("Timeout");
        });
        addLinks.add(
                Controls.withTip(more, "Timeout, helper, interruptible, replan and actions alongside."), "gapleft 12");
        task.bind().always(() -> {
            TaskRules rules = task.get().rules();
            wanted.compareAndSet(
                    false,
                    rules.timeout() != null
                            || rules.helper() != null
                            || !rules.interruptible()
                            || task.get().settings().replan()
                            || !task.get().body().during().isEmpty());
            limits.setVisible(wanted.get());
            during.setVisible(wanted.get());
            more.setVisible(!wanted.get());
        });
    }

    private WrappingGrid bodyFields() {
        WrappingGrid fields = WrappingGrid.forFields();
        TaskKind kind = body.get().kind();
        fields.field(
                bind.choice(
                        "Kind of task",
                        () -> List.of(TaskKind.values()),
                        TaskFields::described,
                        () -> body.get().kind(),
                        chosen -> SubtaskList.changeKind(task, chosen, fields)),
                2.3,
                "A simple task runs one action of the game. A compound one runs steps in order. A recursive one also starts again when a step fails. An abstract one runs the first of its options that can be planned.");
        if (kind == TaskKind.SIMPLE) {
            addAction(fields);
        }
        if (kind == TaskKind.RECURSIVE) {
            fields.field(
                    body.number(
                            "Attempts",
                            TaskBody::attempts,
                            (it, value) -> it.withAttempts(Page.wholeNumber(Page.notNegative(value)))),
                    "How many times it is tried before it fails for good; 0 is no limit.");
        }
        if (kind == TaskKind.ABSTRACT) {
            fields.field(
                    body.check("Preempt", TaskBody::preempt, TaskBody::withPreempt),
                    "While a later option runs, go back to an earlier one when a condition anywhere in it becomes true and it has a plan.");
        }
        return fields;
    }

    private static String described(TaskKind kind) {
        return kind.word()
                + switch (kind) {
                    case SIMPLE -> ": one action";
                    case COMPOUND -> ": steps in order";
                    case RECURSIVE -> ": steps, retried";
                    case ABSTRACT -> ": one of its options";
                };
    }

    private void addAction(WrappingGrid fields) {
        JTextField action = body.text("Action", TaskBody::action, TaskBody::withAction);
        bind.always(() -> action.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, task.get().name()));
        fields.field(action, 1.5, "The game's action that it runs. Left empty, it is the task's name.");
        JTextField args = body.text("Args", TaskBody::args, (it, text) -> it.withArgs(SubtaskList.args(text)));
        args.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        fields.field(args, 2.3, "Any JSON, handed to the action: {\"seconds\": 2}");
        if (body.get().costFormula() == null) {
            JTextField cost = bind.text("Cost", () -> Decimals.exact(body.get().cost()), typed -> {
                Decimals.parse(typed).ifPresent(TaskFields::positive);
                body.set("Cost", it -> TaskBodyEdits.withCost(it, typed));
                PlacedFormulaField.focus(COST_FORMULA);
            });
            fields.field(cost, 0.8, COST_TIP);
        }
    }

    private JPanel costFormula() {
        JPanel row = Controls.panel("insets 0, gap 4 0, fillx", "[82::][0:0,grow,fill]", "[top]");
        row.add(Controls.withTip(Controls.label("Costs", "muted"), COST_TIP), "h 26!");
        row.add(new PlacedFormulaField(PlacedFormula.Role.COST)
                .of(
                        COST_FORMULA,
                        "Change Cost",
                        body.part(it -> requireNonNullElse(it.costFormula(), ""), TaskBodyEdits::withCost)));
        return row;
    }

    private WrappingGrid limits() {
        WrappingGrid fields = WrappingGrid.forFields();
        JTextField timeout = rules.text(
                "Timeout",
                it -> it.timeout() == null ? "" : Decimals.exact(it.timeout()),
                (it, text) -> it.withTimeout(text.isEmpty() ? null : positive(InvalidValueException.number(text))));
        timeout.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        fields.field(timeout, 1.3, "Game seconds after which it has failed: how a character learns that it is stuck.");
        Editable<GoalSettings> settings = task.part(Task::settings, Task::withSettings);
        if (!task.get().isGoal()) {
            fields.field(
                    settings.number(
                            "Cooldown",
                            GoalSettings::cooldown,
                            (it, value) -> it.withCooldown(Page.notNegative(value))),
                    "Game seconds for which no plan has it, after it succeeds.");
        }
        JComboBox<Optional<Boolean>> helper = rules.choice(
                "Helper",
                () -> List.of(Optional.empty(), Optional.of(true), Optional.of(false)),
                choice -> choice.map(on -> on ? "yes" : "no").orElseGet(this::helperDefault),
                it -> Optional.ofNullable(it.helper()),
                (it, choice) -> it.withHelper(choice.orElse(null)));
        fields.field(
                helper,
                2.3,
                "Whether the planner may add it to a plan, to bring about a condition that another task needs. By default it may, except for goals and options.");
        fields.field(
                rules.check("Interruptible", TaskRules::interruptible, TaskRules::withInterruptible),
                1.5,
                "Untick it to keep the character from changing goal or option while this runs, as for an animation that must finish.");
        if (task.get().isGoal()) {
            fields.field(
                    settings.check("Replan", GoalSettings::replan, GoalSettings::withReplan),
                    1.1,
                    "Choose the helpers afresh before each step, so that a windfall shortens the plan and a setback lengthens it.");
        }
        return fields;
    }

    private String helperDefault() {
        // Swing may measure the list after the task has gone, as when the theme changes.
        if (!(bind.state().design().at(task.place()) instanceof Task shown)) {
            return "default";
        }
        return bind.state().catalog().helpsByDefault(shown)
                ? "default: yes"
                : shown.isGoal()
                        ? "default: no, it is a goal"
                        : bind.state().design().helpers()
                                ? "default: no, it is an option"
                                : "default: no, as the design says";
    }

    private static double positive(double value) {
        InvalidValueException.unless(value > 0, "It must be above 0");
        return value;
    }
}
