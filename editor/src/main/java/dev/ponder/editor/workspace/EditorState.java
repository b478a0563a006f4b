package dev.ponder.editor.workspace;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.editor.analysis.check.CheckResults;
import dev.ponder.editor.analysis.check.Finding;
import dev.ponder.editor.edit.EntryUsages;
import dev.ponder.editor.edit.OverrideEdits;
import dev.ponder.editor.edit.OverrideKey;
import dev.ponder.editor.edit.ProfileOverrides;
import dev.ponder.editor.explain.PickCandidateList;
import dev.ponder.editor.explain.Ranking;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.explain.Scorer;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Withers;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable snapshot of everything that the window shows.
 *
 * @param document null while nothing is open
 * @param catalog the design on screen, which during a drag is not yet in the history
 * @param selections all that is selected, in the design's order: the selection, and any others of its list
 * @param chosenTarget the target of the ranking's row that was last clicked
 * @param editedProfile the position of the profile whose overrides take the edits, or {@link Scorer#NO_PROFILE} for everyone
 * @param situation the previewed situation, with the edited profile in place of its own
 * @param overrides those of the situation's profile, which is the edited one if there is one
 * @param evaluation may be of an earlier design or situation, if it takes long to work out
 * @param checkResults is of an earlier design for a moment after each edit
 */
@Withers
public record EditorState(
        @Nullable Document document,
        UndoHistory history,
        Catalog catalog,
        Place selection,
        List<Place> selections,
        @Nullable String chosenTarget,
        Preview preview,
        int editedProfile,
        Situation situation,
        ProfileOverrides overrides,
        Evaluation evaluation,
        CheckResults checkResults)
        implements EditorStateBuilder.With {

    public EditorState {
        selections = selections.contains(selection) ? selections : List.of(selection);
    }

    public boolean hasManySelected() {
        return selections.size() > 1;
    }

    public Design design() {
        return catalog.design();
    }

    /** Returns the open design's file, or null if it has none. */
    public @Nullable Path file() {
        return document == null ? null : document.file();
    }

    public boolean isEditingProfile() {
        return editedProfile != Scorer.NO_PROFILE;
    }

    /** Returns the design as those whom edits touch have it: the edited profile, or everyone. */
    public Catalog edited() {
        return isEditingProfile() ? overrides.variant() : catalog;
    }

    /** Returns whether a value can be changed for those whom edits touch. It always can for everyone. */
    public boolean canEdit(Place place, OverrideKey key) {
        return !isEditingProfile()
                || (OverrideKey.at(design(), place).contains(key) && OverrideEdits.whyNot(catalog, place) == null);
    }

    /** Adds the edited profile to the name of an edit, so that Undo says whom it touched. */
    public String undoNameOfOverride(String name) {
        return isEditingProfile() ? name + " for " + overrides.name() : name;
    }

    /** Works out the situation and the overrides again. Each stays the same object unless it has changed. */
    EditorState derived() {
        Situation shown = preview.situation(catalog);
        if (isEditingProfile() && catalog.profileOf(shown) != editedProfile) {
            Situation replaced =
                    shown.withProfile(design().profiles().get(editedProfile).name());
            shown = replaced.equals(situation) ? situation : replaced;
        }
        int profile = catalog.profileOf(shown);
        return withSituation(shown)
                .withOverrides(overrides.isOf(catalog, profile) ? overrides : new ProfileOverrides(catalog, profile));
    }

    /** Returns where the edited profile is after an edit, which may have moved, renamed or deleted it. */
    int editedProfileIn(Catalog after) {
        if (!isEditingProfile()) {
            return editedProfile;
        }
        List<String> names = after.names(Section.PROFILE);
        int position = after.indexOf(
                Section.PROFILE, design().profiles().get(editedProfile).name());
        boolean renamed = position < 0
                && names.size() == design().profiles().size()
                && catalog.profile(names.get(editedProfile)) == null;
        return renamed ? editedProfile : position;
    }

    public @Nullable Named selected() {
        return design().at(selection);
    }

    /** Returns the name of the step that Undo would revert, or null. Preview values changed since the last edit come first. */
    public @Nullable String undoName() {
        return preview.earlier() != null && !preview.showsGame() ? "Tried Values" : history.undoName();
    }

    /** Returns whether there is no design to lose, so that one from a game may be opened. */
    public boolean isBlank() {
        return document == null
                || (Document.NEW.equals(document) && history.steps().size() == 1);
    }

    public boolean isDragging() {
        return design() != history.design();
    }

    public boolean isUnsaved() {
        return document != null && !design().equals(document.saved());
    }

    public boolean isEvaluated() {
        return evaluation.design() == design() && evaluation.situation() == situation();
    }

    public boolean isChecked() {
        return checkResults != CheckResults.NONE && checkResults.design() == design();
    }

    /** Returns a scorer of the design on screen, even while the evaluation lags behind it. */
    public Scorer scorer() {
        return evaluation.design() == design()
                ? evaluation.scorer()
                : evaluation.scorer().edited(design());
    }

    /** Returns the errors and warnings. An entry added since the last save is not reported as unused. */
    public List<Finding> findings() {
        return checkResults.with(evaluation.scorer()).stream()
                .filter(finding ->
                        !finding.isUnused() || isSaved(finding.problem().place()))
                .toList();
    }

    private boolean isSaved(Place entry) {
        String name = requireNonNull(evaluation.design().at(entry)).name();
        return document == null
                || document.saved().entries(entry.section()).stream()
                        .anyMatch(saved -> saved.name().equals(name));
    }

    /** Returns the target whose values are marked on the selected curves: the one last clicked, or else the goal's or the pick's best. */
    public @Nullable String target() {
        Ranking ranking = evaluation.ranking();
        List<String> ids = (selection.section() == Section.TASK ? ranking.rowsOf(selection.index()) : ranking.rows())
                .stream().map(RankingRow::target).filter(Objects::nonNull).toList();
        if (ids.isEmpty() && selection.section() == Section.TASK) {
            ids = evaluation.picks().candidates(selection.index()).stream()
                    .map(PickCandidateList.Entry::id)
                    .toList();
        }
        if (ids.isEmpty()) {
            Task goal = design().at(selection.entry()) instanceof Task task && task.isGoal() ? task : null;
            return situation().targets().stream()
                    .filter(target -> goal == null || goal.takes(target.kind()))
                    .map(TargetState::id)
                    .findFirst()
                    .orElse(null);
        }
        return chosenTarget != null && ids.contains(chosenTarget) ? chosenTarget : ids.get(0);
    }

    /** Returns the ranking's row that holds the selection, or null. */
    public @Nullable RankingRow selectedRow() {
        String target = target();
        return evaluation.ranking().rowsOf(selection.section() == Section.TASK ? selection.index() : -1).stream()
                .filter(row -> row.isFor(target))
                .findFirst()
                .orElse(null);
    }

    /** Returns the inputs that the selection reads, or is. */
    public Set<Input> inputsInUse() {
        return Stream.concat(Stream.of(selection), EntryUsages.neededBy(catalog, selection).stream())
                .map(design()::at)
                .filter(Input.class::isInstance)
                .map(Input.class::cast)
                .collect(Collectors.toSet());
    }
}
