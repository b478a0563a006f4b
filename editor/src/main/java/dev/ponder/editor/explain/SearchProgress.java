package dev.ponder.editor.explain;

import dev.ponder.plan.PlanResult;
import dev.ponder.plan.Planner;

/**
 * How far the planning of one task has come.
 *
 * @param share of {@link Planner#MAX_WORK}; a search may end at any share
 * @param best the best plan so far, without reasons; its result is {@link PlanResult#LIMIT} while there is none
 * @param explaining whether the outcome is final, and further searches are finding its reasons
 */
public record SearchProgress(PlanRequest request, double share, PlanOutcome best, boolean explaining) {}
