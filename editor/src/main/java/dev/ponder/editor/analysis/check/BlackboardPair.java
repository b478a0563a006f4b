package dev.ponder.editor.analysis.check;

import dev.ponder.score.Blackboard;
import org.jspecify.annotations.Nullable;

/** The blackboards that one consideration can read: the agent's own, and at most one target's. */
record BlackboardPair(Blackboard own, @Nullable Blackboard target) {}
