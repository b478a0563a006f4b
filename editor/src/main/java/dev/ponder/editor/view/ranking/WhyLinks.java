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

/** Makes the ranking's "why not?" lines work: keeps those in view up to date, and takes their clicks. */
final class WhyLinks {
    private static final int REST_MILLIS = 120;

    private final Workspace workspace;
    private final LineList<RankingLine> list;
    private final WhyNotController advisor;
    private final Timer atRest = new Timer(REST_MILLIS, event -> ask());

    WhyLinks(Workspace workspace, LineList<RankingLine> list) {
        this.workspace = workspace;
        this.list = list;
        advisor = new WhyNotController(
                workspace, () -> list.repaintWhere(i -> list.lines().get(i) instanceof WhyLine), this::showCard);
        atRest.setRepeats(false);
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                // The second press of a double click would land on whichever line has moved under the pointer.
                if (Controls.isLeftPress(event)
                        && event.getClickCount() == 1
                        && list.lineAt(event.getPoint()) instanceof WhyLine line) {
                    if (ScaledGraphics.unscaled(list.getWidth() - event.getX()) < WhyLine.MORE_WIDTH) {
                        advisor.explain(line.row().goalTarget());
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
        return new WhyLine(row, workspace.now(), () -> advisor.nearest(row.goalTarget()));
    }

    /** Asks about the lines that are in view. In a drag that waits until the mouse rests, so as not to slow it. */
    void refresh() {
        if (workspace.now().isDragging()) {
            atRest.restart();
        } else {
            atRest.stop();
            ask();
        }
    }

    private void ask() {
        Rectangle view = list.getVisibleRect();
        advisor.follow(list.lines().stream()
                .skip(Math.max(0, view.y / list.getFixedCellHeight()))
                .limit(Math.max(0, view.height / list.getFixedCellHeight()) + 2L)
                .filter(WhyLine.class::isInstance)
                .map(line -> line.row().goalTarget())
                .toList());
    }

    /** Tries the line's suggestion, or shows why it has none. */
    void activate(WhyLine line) {
        WhyNotController.Advice advice = line.advice().get();
        Suggestion suggestion = line.suggestion();
        if (advice == null || suggestion == null) {
            advisor.explain(line.row().goalTarget());
        } else {
            advisor.tryOut(advice, suggestion);
        }
    }

    void explainSelection() {
        EditorState work = workspace.now();
        RankingRow row = work.selectedRow();
        String name = work.design().tasks().get(work.selection().index()).name();
        advisor.explain(row != null ? row.goalTarget() : new GoalTarget(name, null));
    }

    private void showCard(WhyNotController.Advice advice) {
        if (!list.isShowing()) {
            return;
        }
        Rectangle view = list.getVisibleRect();
        GoalTarget goal = advice.answer().goal();
        int top = IntStream.range(0, list.lines().size())
                .filter(i -> list.lines().get(i).row().goalTarget().equals(goal))
                .mapToObj(i -> list.getCellBounds(i, i))
                .filter(view::intersects)
                .findFirst()
                .orElse(view)
                .y;
        WhyCard.show(advice.answer(), advice.offers(workspace.now()), list, top, it -> advisor.tryOut(advice, it));
    }
}
