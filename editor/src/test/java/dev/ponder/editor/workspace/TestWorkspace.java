package dev.ponder.editor.workspace;

import dev.ponder.Examples;
import dev.ponder.design.Design;
import java.util.ArrayDeque;
import java.util.Queue;

/** A workspace with a design open, on the test's own thread. Evaluations finish at once unless they are held back. */
final class TestWorkspace {
    /** Rest scores 0.6 and Patrol 0.5. */
    static final Design GUARD = Examples.design("""
            'inputs': [{'name': 'stamina', 'type': 'number', 'max': 100, 'default': 40},
                       {'name': 'mood', 'type': 'choice', 'options': ['calm', 'wary']}],
            'tasks': [{'name': 'Rest', 'score': {'of': [{'input': 'stamina', 'curve': {'type': 'linear', 'from': 100, 'to': 0}}]}},
                      {'name': 'Patrol', 'weight': 0.5, 'score': {}}],
            'profiles': [{'name': 'Lazy'}],
            'scenarios': [{'name': 'Morning'}, {'name': 'Evening', 'state': {'stamina': 10}}]
            """);

    final Workspace workspace;
    final Queue<Runnable> heldBack = new ArrayDeque<>();
    boolean slow;

    TestWorkspace(Design design) {
        workspace = new Workspace(
                task -> {
                    if (slow) {
                        heldBack.add(task);
                    } else {
                        task.run();
                    }
                },
                Runnable::run);
        workspace.open(Document.unsaved("test", design), design);
    }
}
