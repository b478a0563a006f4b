package dev.ponder.program;

import dev.ponder.program.CompiledInput.Source;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Reads the tables of a program, and checks all that the rest of the engine takes for granted. */
final class TableReader {

    private final FieldReader in;
    private final List<CompiledInput> inputs = new ArrayList<>();

    private List<CompiledTask> tasks = Collections.emptyList();
    private int ownSlots;
    private int targetSlots;
    private int goalOptions = Integer.MAX_VALUE;

    TableReader(FieldReader in) {
        this.in = in;
    }

    CompiledDesign design() {
        String name = in.text();
        requireUnique(in.list(inputs, this::input), CompiledInput::name, "an input");
        List<CompiledKind> kinds = in.list(() -> new CompiledKind(in.text(), in.natural(), defaults(true)));
        requireUnique(kinds, CompiledKind::name, "a kind");
        ExpressionReader expressions = new ExpressionReader(in, inputs, kinds.size());
        TaskReader planning = new TaskReader(in, inputs, expressions);
        GoalReader scoring = new GoalReader(in, expressions, kinds.size());
        tasks = requireUnique(planning.tasks(scoring, goalOptions), CompiledTask::name, "a task");
        inputs.forEach(input ->
                in.require(input.source() != Source.TIME_SINCE || isGoal(input.task()), "an input times no goal"));
        CompiledGoal[] goals = scoring.goals(tasks);
        List<CompiledProfile> profiles = new ArrayList<>();
        in.list(profiles, () -> scoring.profile(profiles.size(), tasks, () -> defaults(false)));
        List<CompiledTrait> traits = in.list(() -> scoring.trait(tasks.size()));
        return new CompiledDesign(
                name,
                inputs.toArray(new CompiledInput[0]),
                kinds.toArray(new CompiledKind[0]),
                planning.conditions(),
                tasks.toArray(new CompiledTask[0]),
                goals,
                requireUnique(profiles, CompiledProfile::name, "a profile").toArray(new CompiledProfile[0]),
                requireUnique(traits, CompiledTrait::name, "a trait").toArray(new CompiledTrait[0]));
    }

    private CompiledInput input() {
        String name = in.text();
        InputType type = in.oneOf(InputType.values());
        boolean ofTarget = in.flag();
        CompiledInput input = new CompiledInput(
                inputs.size(),
                name,
                type,
                ofTarget,
                ofTarget ? targetSlots : ownSlots,
                in.numbers(),
                requireUnique(in.list(in::text), option -> option, "an option"),
                in.oneOf(Source.values()),
                in.integer());
        int width = input.width();
        in.require(type == InputType.VECTOR ? width == 2 || width == 3 : width == 1, "an input has the wrong width");
        in.require((type == InputType.CHOICE) != input.options().isEmpty(), "options do not suit their input");
        in.require(isWithin(input.defaults()[0], input.valueCount()), "a default does not suit its input");
        in.require(ofTarget == Names.key(name).startsWith("target."), "a name does not suit its input's owner");
        in.require(
                switch (input.source()) {
                    case GAME, NOBODY -> true;
                    case FORMULA -> type != InputType.CHOICE && type != InputType.PREDICATE;
                    case TARGET_KIND -> type == InputType.CHOICE && ofTarget;
                    case GOAL -> type == InputType.CHOICE && !ofTarget;
                    case GOAL_TIME, TIME_SINCE -> type == InputType.NUMBER && !ofTarget;
                },
                "a source does not suit its input");
        goalOptions = input.source() == Source.GOAL ? Math.min(goalOptions, input.valueCount()) : goalOptions;
        ownSlots += ofTarget ? 0 : width;
        targetSlots += ofTarget ? width : 0;
        return input;
    }

    private Defaults defaults(boolean ofTarget) {
        CompiledInput[] changed = new CompiledInput[in.count(16)];
        double[][] values = new double[changed.length][];
        for (int i = 0; i < changed.length; i++) {
            CompiledInput input = in.oneOf(inputs);
            changed[i] = input;
            values[i] = in.numbers();
            in.require(
                    input.ofTarget() == ofTarget
                            && values[i].length == input.width()
                            && isWithin(values[i][0], input.valueCount()),
                    "a default does not suit its input");
        }
        return new Defaults(changed, values);
    }

    private boolean isGoal(int task) {
        return task >= 0 && task < tasks.size() && tasks.get(task).goal();
    }

    private <T> List<T> requireUnique(List<T> rows, Function<T, String> name, String what) {
        in.require(rows.stream().map(name).map(Names::key).distinct().count() == rows.size(), what + " is there twice");
        return rows;
    }

    /** Returns whether a number is unknown or one of that many values, where 0 values stands for any number. */
    static boolean isWithin(double number, int values) {
        return values == 0 || Double.isNaN(number) || (number >= 0 && number < values && number == (int) number);
    }
}
