package dev.ponder.editor.view.page;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.design.Catalog;
import dev.ponder.design.Contract;
import dev.ponder.design.Task;
import dev.ponder.editor.edit.Methods;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Cells;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Refusal;
import dev.ponder.editor.view.kit.Subject;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Decimals;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The keys that say how a task is carried out. */
final class TaskFields {
    private final Subject<Task> task;
    private final Bindings bind;

    private TaskFields(Subject<Task> task) {
        this.task = task;
        bind = task.bind();
    }

    static Object shape(Catalog catalog, Task task) {
        return List.of(
                task.method().kind(), task.method().calls().size(), ContractRows.shape(catalog, task.contract()));
    }

    /** Adds them to a page, whose shape must include {@link #shape}. */
    static void addTo(Page page, Subject<Task> task) {
        TaskFields fields = new TaskFields(task);
        page.heading("How it is done");
        page.add(fields.method());
        CallList.addTo(page, task);
        JPanel adders = ContractRows.addTo(page, task);
        Cells limits = fields.limits();
        page.add(limits);

        // Most goals are one plain action, and are spared these until they use them or ask for them.
        AtomicBoolean wanted =
                new AtomicBoolean(!task.get().isGoal() || task.get().method().kind() != TaskKind.SIMPLE);
        JButton more = Controls.explained(
                Controls.button("More…", "link", () -> {
                    wanted.set(true);
                    task.bind().refresh();
                    page.focus("Timeout");
                }),
                "Timeout, helper and interruptible.");
        adders.add(more, "gapleft 12");
        task.bind().always(() -> {
            Contract contract = task.get().contract();
            wanted.compareAndSet(
                    false, contract.timeout() != null || contract.helper() != null || !contract.interruptible());
            limits.setVisible(wanted.get());
            more.setVisible(!wanted.get());
        });
    }

    private Cells method() {
        Cells cells = Cells.forFields();
        TaskKind kind = task.get().method().kind();
        cells.field(
                bind.keyword(
                        "Kind",
                        TaskKind.values(),
                        () -> task.get().method().kind(),
                        chosen -> bind.workspace()
                                .edit("Change Kind", design -> Methods.withKind(design, task.place(), chosen))),
                1.3,
                "A simple task runs one action of the game. A compound one runs steps in order. A recursive one also starts again when a step fails. An abstract one runs the first of its options that can be planned.");
        if (kind == TaskKind.SIMPLE) {
            addAction(cells);
        }
        if (kind == TaskKind.RECURSIVE) {
            cells.field(
                    task.number("Attempts", it -> it.method().attempts(), (it, value) -> {
                        Refusal.unless(Page.notNegative(value) == value.intValue(), "It must be a whole number");
                        return it.withMethod(it.method().withAttempts(value.intValue()));
                    }),
                    "How many times it is tried before it fails for good; 0 is no limit.");
        }
        if (kind == TaskKind.ABSTRACT) {
            cells.field(
                    bind.check(
                            "Preempt",
                            () -> task.get().method().preempt(),
                            on -> task.set(
                                    "Preempt", it -> it.withMethod(it.method().withPreempt(on)))),
                    "While a later option runs, go back to an earlier one whose conditions have become true.");
        }
        return cells;
    }

    private void addAction(Cells cells) {
        JTextField action = task.text(
                "Action",
                it -> it.method().action(),
                (it, text) -> it.withMethod(it.method().withAction(text)));
        bind.always(() -> action.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT, task.get().name()));
        cells.field(action, 1.5, "The game's action that it runs. Left empty, it is the task's name.");
        JTextField args = task.text(
                "Args",
                it -> it.method().args(),
                (it, text) -> it.withMethod(it.method().withArgs(CallList.args(text))));
        args.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        cells.field(args, 2.3, "Any JSON, handed to the action: {\"seconds\": 2}");
        cells.field(
                task.number(
                        "Cost",
                        it -> it.method().cost(),
                        (it, value) -> it.withMethod(it.method().withCost(positive(value)))),
                0.8,
                "Where there is a choice of helpers, the plan of the lowest total cost is taken.");
    }

    private Cells limits() {
        Cells cells = Cells.forFields();
        JTextField timeout = task.text(
                "Timeout",
                it -> it.contract().timeout() == null
                        ? ""
                        : Decimals.exact(it.contract().timeout()),
                (it, text) -> it.withContract(
                        it.contract().withTimeout(text.isEmpty() ? null : positive(Refusal.number(text)))));
        timeout.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "none");
        cells.field(timeout, 1.3, "Game seconds after which it has failed: how a character learns that it is stuck.");
        JComboBox<Optional<Boolean>> helper = bind.choice(
                "Helper",
                () -> List.of(Optional.empty(), Optional.of(true), Optional.of(false)),
                choice -> choice.map(on -> on ? "yes" : "no").orElseGet(this::helperDefault),
                () -> Optional.ofNullable(task.get().contract().helper()),
                choice -> task.set("Helper", it -> it.withContract(it.contract().withHelper(choice.orElse(null)))));
        cells.field(
                helper,
                2.3,
                "Whether the planner may add it to a plan, to bring about a condition that another task needs. By default it may, except for goals and options.");
        cells.field(
                bind.check(
                        "Interruptible",
                        () -> task.get().contract().interruptible(),
                        on -> task.set(
                                "Interruptible",
                                it -> it.withContract(it.contract().withInterruptible(on)))),
                1.5,
                "Untick it to keep the character from changing goal or option while this runs, as for an animation that must finish.");
        return cells;
    }

    private String helperDefault() {
        // Swing may measure the list after the task has gone, as when the theme changes.
        if (!(bind.work().design().at(task.place()) instanceof Task shown)) {
            return "default";
        }
        return bind.work().catalog().helpsByDefault(shown)
                ? "default: yes"
                : shown.isGoal() ? "default: no, it is a goal" : "default: no, it is an option";
    }

    private static double positive(double value) {
        Refusal.unless(value > 0, "It must be above 0");
        return value;
    }
}
