package dev.ponder.editor.comparison;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Design;
import dev.ponder.design.Task;
import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** A design beside its tree. */
record DesignVersion(Design design, DesignNode tree) {
    static DesignVersion of(Design design) {
        return new DesignVersion(design, DesignTree.of(design));
    }

    /** Returns another design's version. It shares the nodes of the tasks that both have, which are most of a large tree. */
    DesignVersion changedTo(Design other) {
        Map<Task, DesignNode> nodes = taskNodes();
        DesignVersion rest = of(other.withTasks(
                other.tasks().stream().filter(task -> !nodes.containsKey(task)).toList()));
        nodes.putAll(rest.taskNodes());
        List<DesignNode> tasks = other.tasks().stream()
                .map(task -> requireNonNull(nodes.get(task)))
                .toList();
        return new DesignVersion(other, rest.tree.changing(DesignTree.TASKS, parts -> {
            parts.clear();
            parts.putAll(DesignTree.keyed(tasks, Names::key));
        }));
    }

    private Map<Task, DesignNode> taskNodes() {
        Iterator<DesignNode> nodes =
                requireNonNull(tree.at(DesignTree.TASKS)).parts().values().iterator();
        Map<Task, DesignNode> byTask = new HashMap<>();
        design.tasks().forEach(task -> byTask.put(task, nodes.next()));
        return byTask;
    }
}
