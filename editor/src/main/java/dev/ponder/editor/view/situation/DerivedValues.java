package dev.ponder.editor.view.situation;

import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.editor.explain.ScoringContexts;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.editor.workspace.Evaluation;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.score.ScoringContext;
import dev.ponder.situation.Situation;
import org.jspecify.annotations.Nullable;

/** Works out the derived inputs of the ranked situation, on blackboards that no other thread has. */
final class DerivedValues {
    private record Cached(Scorer scorer, Situation situation, ScoringContext context) {}

    private @Nullable Cached last;

    /** Takes a target's position or {@link SituationEdits#OWN}. The text is "…" while the ranking lacks the input or the target. */
    String text(Evaluation evaluation, String name, int target) {
        Scorer scorer = evaluation.scorer();
        Input input = scorer.catalog().input(name);
        if (input == null || target >= evaluation.situation().targets().size()) {
            return "…";
        }
        if (scorer.catalog().derived().isBroken(name)) {
            return "has an error";
        }
        if (last == null || last.scorer() != scorer || last.situation() != evaluation.situation()) {
            last = new Cached(scorer, evaluation.situation(), ScoringContexts.of(scorer, evaluation.situation()));
        }
        ScoringContext context = last.context();
        return ValueControls.show(
                input,
                scorer.value(
                        input,
                        context.own(),
                        target == SituationEdits.OWN ? null : context.targets().get(target)));
    }

    /** Selects a derived input, whose page has its formula. */
    static void openPage(Workspace workspace, Input input) {
        workspace.select(new Place(Section.INPUT, workspace.now().catalog().indexOf(Section.INPUT, input.name())));
    }
}
