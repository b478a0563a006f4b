package dev.ponder.editor.view.plan;

import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.link.Frame;
import dev.ponder.program.CompiledDesign;
import dev.ponder.program.TaskKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plan that a game reports, as a tree with the running step marked. */
final class LiveTwigs {
    private static final int MOST_STEPS = 1000;

    private final Catalog catalog;
    private final Frame frame;

    private LiveTwigs(Catalog catalog, Frame frame) {
        this.catalog = catalog;
        this.frame = frame;
    }

    static List<Twig> of(Catalog catalog, Frame frame) {
        return frame.plan().isEmpty()
                ? List.of(new Twig(Twig.Sign.NOTE, "The game sends no plan for this moment", "", -1))
                : new LiveTwigs(catalog, frame)
                        .between(0, Math.min(MOST_STEPS, frame.plan().size()), 0);
    }

    /** Steps next to each other within a task of one name are taken to be within one run of it. */
    private List<Twig> between(int from, int to, int depth) {
        List<Twig> twigs = new ArrayList<>();
        for (int first = from, end; first < to; first = end) {
            String around = around(first, depth);
            end = first + 1;
            while (around != null && end < to && around.equals(around(end, depth))) {
                end++;
            }
            twigs.add(around == null ? step(first) : task(around).withChildren(between(first, end, depth + 1)));
        }
        return twigs;
    }

    private @Nullable String around(int step, int depth) {
        List<String> within = frame.plan().get(step).within();
        return depth < Math.min(within.size(), CompiledDesign.MAX_DEPTH) ? within.get(depth) : null;
    }

    private Twig step(int index) {
        String name = frame.plan().get(index).task();
        int running = requireNonNullElse(frame.step(), -1);
        return new Twig(
                index == running ? Twig.Sign.RUNNING : index < running ? Twig.Sign.DONE : Twig.Sign.STEP,
                Integer.toString(index + 1),
                name,
                index == running ? "running" : index < running ? "done" : "",
                catalog.indexOf(Section.TASK, name),
                List.of());
    }

    private Twig task(String name) {
        Task task = catalog.task(name);
        return new Twig(
                task == null || task.method().kind() == TaskKind.SIMPLE
                        ? Twig.Sign.COMPOUND
                        : Twig.signOf(task.method().kind()),
                name,
                "",
                catalog.indexOf(Section.TASK, name));
    }
}
