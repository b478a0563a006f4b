package dev.ponder.editor.view.ranking;

import dev.ponder.editor.analysis.why.Suggestion;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.explain.RankingRow;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.LineList;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Workspace;
import dev.ponder.situation.GoalTarget;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.stream.IntStream;
import javax.swing.Timer;

/** Handles clicks on the ranking's "why not?" rows, and keeps the visible ones up to date. */
final class WhyLinks {
    private static final int IDLE_MILLIS = 120;

    private final Workspace workspace;
    private final LineList<RankingLine> list;
    private final WhyNotController controller;
    private final Timer idleTimer = new Timer(IDLE_MILLIS, event -> ask());

    WhyLinks(Workspace workspace, LineList<RankingLine> list) {
        this.workspace = workspace;
        this.list = list;
        controller = new WhyNotController(
                workspace, () -> list.repaintWhere(i -> list.lines().get(i) instanceof WhyLine), this::showCard);
        idleTimer.setRepeats(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                // The second press of a double click would land on whichever line has moved under the pointer.
                if (Controls.isLeftPress(event)
                        && event.getClickCount() == 1
                        && list.lineAt(event.getPoint()) instanceof WhyLine line) {
                    if (ScaledGraphics.unscaled(list.getWidth() - event.getX()) < WhyLine.MORE_WIDTH) {
                        controller.explain(line.row().goalTarget());
                    } else {
                        activate(line);
                    }
                }
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                boolean onLink = list.lineAt(event.getPoint()) instanceof WhyLine;
                list.setCursor(onLink ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
            }
        };
        list.addMouseListener(mouse);
        list.addMouseMotionListener(mouse);
    }

    WhyLine line(RankingRow row) {
        return new WhyLine(row, workspace.now(), () -> controller.nearest(row.goalTarget()));
    }

    /** Updates the visible rows. During a drag it waits until the mouse stops, to keep the drag smooth. */
    void refresh() {
        if (workspace.now().isDragging()) {
            idleTimer.restart();
        } else {
            idleTimer.stop();
            ask();
        }
    }

    private void ask() {
        Rectangle view = list.getVisibleRect();
        controller.follow(list.lines().stream()
                .skip(Math.max(0, view.y / list.getFixedCellHeight()))
                .limit(Math.max(0, view.height / list.getFixedCellHeight()) + 2L)
                .filter(WhyLine.class::isInstance)
                .map(line -> line.row().goalTarget())
                .toList());
    }

    /** Tries the line's suggestion, or shows why it has none. */
    void activate(WhyLine line) {
        WhyNotController.Explanation explanation = line.explanation().get();
        Suggestion suggestion = line.suggestion();
        if (explanation == null || suggestion == null) {
            controller.explain(line.row().goalTarget());
        } else {
            controller.tryOut(explanation, suggestion);
        }
    }

    void explainSelection() {
        EditorState state = workspace.now();
        RankingRow row = state.selectedRow();
        String name = state.design().tasks().get(state.selection().index()).name();
        controller.explain(row != null ? row.goalTarget() : new GoalTarget(name, null));
    }

    private void showCard(WhyNotController.Explanation explanation) {
        if (!list.isShowing()) {
            return;
        }
        Rectangle view = list.getVisibleRect();
        GoalTarget goal = explanation.answer().goal();
        int top = IntStream.range(0, list.lines().size())
                .filter(i -> list.lines().get(i).row().goalTarget().equals(goal))
                .mapToObj(i -> list.getCellBounds(i, i))
                .filter(view::intersects)
                .findFirst()
                .orElse(view)
                .y;
        WhyCard.show(workspace, explanation, list, top, it -> controller.tryOut(explanation, it));
    }
}
