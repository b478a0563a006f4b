package dev.ponder.editor.view.situation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Input;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.edit.KindInputs;
import dev.ponder.editor.edit.SituationEdits;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.PinnedValues;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.Situation;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;

/** The list of input values (the blackboard) that a game sent for an agent. A click on a value pins it, unless it is derived. */
final class LiveInputs {
    private static final int ROW_HEIGHT = 24;
    private static final int OPEN_TARGETS = 3;

    private final Workspace workspace;
    private final InputFilter filter;
    private final OtherProfilesInputs otherProfilesInputs = new OtherProfilesInputs();
    private final DerivedValues derived = new DerivedValues();
    private final LineList<LiveLine> list = new LineList<>("Live state", ROW_HEIGHT, line -> {}, this::toggle);
    private final Map<Object, Boolean> chosenFolds = new HashMap<>();

    private KindInputs kindInputs = new KindInputs(new Catalog(Design.EMPTY));

    LiveInputs(Workspace workspace, InputFilter filter) {
        this.workspace = workspace;
        this.filter = filter;
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                LiveLine line = list.lineAt(event.getPoint());
                if (event.getClickCount() == 1 && line != null && !(line instanceof LiveLine.Heading)) {
                    toggle(line);
                }
            }
        });
    }

    JComponent list() {
        return list;
    }

    void refresh() {
        EditorState state = workspace.now();
        List<LiveLine> lines = new ArrayList<>();
        if (state.preview().frame() != null) {
            // It has no pins, but it has the profile that is being edited, whose defaults are the ones ranked.
            Situation situation = state.preview()
                    .frame()
                    .situation()
                    .withProfile(state.situation().profile());

            Set<Input> inUse = state.inputsInUse();
            Set<Input> otherOnly = otherProfilesInputs.of(state, situation);
            List<LiveLine> others = new ArrayList<>();
            for (Input input : filter.inputs(state, false)) {
                boolean own = inUse.contains(input) || !otherOnly.contains(input);
                (own ? lines : others).add(inputLine(situation, SituationEdits.OWN, input, inUse));
            }

            for (int i = 0; i < situation.targets().size(); i++) {
                TargetState target = situation.targets().get(i);
                Object key = List.of(target.id());
                boolean open = chosenFolds.getOrDefault(key, i < OPEN_TARGETS);
                lines.add(new LiveLine.Heading(
                        key,
                        "TARGET   " + target.id() + " · " + target.kind() + standing(state, target),
                        ListLine.Fold.of(true, open)));
                for (Input input : open ? inputsOf(target) : List.<Input>of()) {
                    lines.add(inputLine(situation, i, input, inUse));
                }
            }
            if (!CharacterRows.summary(situation).isEmpty()) {
                lines.add(new LiveLine.Heading(
                        Section.PROFILE, "CHARACTER   " + CharacterRows.summary(situation), ListLine.Fold.NONE));
            }

            if (!others.isEmpty()) {
                boolean open = chosenFolds.getOrDefault(Section.INPUT, filter.isFiltering());
                lines.add(new LiveLine.Heading(
                        Section.INPUT, "ONLY FOR OTHER PROFILES   " + others.size(), ListLine.Fold.of(true, open)));
                if (open) {
                    lines.addAll(others);
                }
            }
        }
        list.show(lines);
    }

    /** Says whether a target is gone or taken, and who holds a place in it. */
    private static String standing(EditorState state, TargetState target) {
        String holders = requireNonNull(state.preview().frame()).claims().stream()
                .filter(claim -> claim.target().equals(target.id()))
                .flatMap(claim -> claim.agents().stream())
                .collect(joining(", "));
        boolean taken = SituationEdits.isTaken(state.catalog(), target);
        String claim =
                holders.isEmpty() ? (taken ? " · taken" : "") : (taken ? " · taken by " : " · held by ") + holders;
        return (state.catalog().gone(target).isTrue() ? " · gone" : "") + claim;
    }

    /** Leaves out what only other kinds use, unless the game sends it, since it would be marked as not sent. */
    private List<Input> inputsOf(TargetState target) {
        EditorState state = workspace.now();
        if (!state.isDragging()) {
            kindInputs = kindInputs.following(state.catalog());
        }
        return kindInputs.listedFor(target, filter.inputs(state, true), filter.isFiltering());
    }

    private LiveLine inputLine(Situation situation, int target, Input input, Set<Input> inUse) {
        EditorState state = workspace.now();
        PinnedValues.Key key = new PinnedValues.Key(
                target == SituationEdits.OWN
                        ? null
                        : situation.targets().get(target).id(),
                input.name());
        Value given = SituationEdits.state(situation, target).get(input.stateName());
        if (input.isDerived()) {
            return new LiveLine.DerivedLine(
                    key,
                    input,
                    derived.text(state.evaluation(), input.name(), target),
                    given != null,
                    inUse.contains(input));
        }
        InputDefaults defaults = InputDefaults.in(state.catalog(), situation, target);
        return new LiveLine.InputLine(
                key,
                defaults.applyTo(input),
                given,
                defaults.sets(input),
                inUse.contains(input),
                state.preview().debugSources().pins().get(key) != null);
    }

    private void toggle(LiveLine line) {
        if (line instanceof LiveLine.DerivedLine result) {
            DerivedValues.openPage(workspace, result.input());
            return;
        }
        if (line instanceof LiveLine.InputLine input) {
            workspace.pin(pins ->
                    input.pinned() ? pins.without(input.key()::equals) : pins.with(input.key(), input.rounded()));
            return;
        }
        chosenFolds.put(line.key(), line.fold() != ListLine.Fold.OPEN);
        refresh();
    }
}
