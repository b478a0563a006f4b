package dev.ponder.samples.window;

import dev.ponder.samples.world.CharacterSnapshot;
import dev.ponder.samples.world.GoalBadge;
import dev.ponder.samples.world.Vec;
import dev.ponder.samples.world.WorldSnapshot;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** Says what each sign stands for, and how many characters have that goal. A goal joins it when it is first taken up. */
@SuppressWarnings("serial")
final class GoalLegend extends JComponent {
    private static final Color INK = new Color(0xDFE1E5);
    private static final Color FAINT_INK = new Color(0x8A8E96);

    private final transient Set<String> takenUp = new HashSet<>();
    private transient List<GoalBadge> goals = List.of();
    private transient Map<GoalBadge, Long> counts = Map.of();

    GoalLegend() {
        setFont(UIManager.getFont("small.font"));
    }

    void display(WorldSnapshot snapshot) {
        Map<GoalBadge, Long> next = snapshot.characters().stream()
                .collect(Collectors.groupingBy(CharacterSnapshot::goal, Collectors.counting()));
        if (!next.equals(counts) || getHeight() != getPreferredSize().height) {
            counts = next;
            counts.keySet().forEach(goal -> takenUp.add(goal.name()));
            goals = snapshot.goals().stream()
                    .filter(goal -> takenUp.contains(goal.name()))
                    .toList();
            revalidate();
            repaint();
        }
    }

    /** It starts with two rows, so that the floor seldom has to move. */
    @Override
    public Dimension getPreferredSize() {
        List<Vec> corners = corners();
        return new Dimension(
                0,
                (int) Math.max(
                                rowHeight(),
                                corners.isEmpty()
                                        ? 0
                                        : corners.get(corners.size() - 1).y())
                        + rowHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        Backdrop.smooth(g);
        double sign = GoalSigns.width(getFont());
        List<Vec> corners = corners();
        for (int i = 0; i < goals.size(); i++) {
            Vec at = corners.get(i).plus(0, rowHeight() / 2.0);
            Long count = counts.get(goals.get(i));
            GoalSigns.draw(g, goals.get(i), at.plus(sign / 2, 0));
            g.setColor(count == null ? FAINT_INK : INK);
            g.drawString(
                    goals.get(i).name() + (count == null ? "" : " " + count),
                    (float) (at.x() + sign + 4),
                    (float) at.y() + 0.36f * getFont().getSize2D());
        }
        g.dispose();
    }

    private List<Vec> corners() {
        List<Vec> corners = new ArrayList<>();
        Vec next = Vec.ZERO;
        for (GoalBadge goal : goals) {
            double width =
                    GoalSigns.width(getFont()) + 4 + getFontMetrics(getFont()).stringWidth(goal.name() + " 000");
            next = next.x() > 0 && next.x() + width > getWidth() ? new Vec(0, next.y() + rowHeight()) : next;
            corners.add(next);
            next = next.plus(width, 0);
        }
        return corners;
    }

    private int rowHeight() {
        return getFont().getSize() * 8 / 5;
    }
}
