package dev.ponder.samples.library;

import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;

/** Draws the mission's plan screen and end screen over the library, which keeps running under them. */
final class MissionScreens {
    static final Color INK = new Color(0xF2EFE6);
    static final Color FAINT = new Color(0xA9ADB6);
    static final Color BAD = new Color(0xFF7B72);

    private static final Color GOOD = new Color(0x7CE38B);
    private static final Color PAPER = new Color(22, 23, 28, 238);
    private static final double MIDDLE = 12.6;

    private MissionScreens() {}

    static Drawable plan(Mission mission, boolean played) {
        List<Drawable> parts = new ArrayList<>();
        for (Job job : mission.jobs) {
            int place = mission.order.indexOf(job);
            Vec at = job.area.box().centre();
            parts.add(outline(job, 0.16));
            parts.add(panel(Box.at(at.x() - 2.35, at.y() - 0.65, 4.7, 1.3), job.colour));
            parts.add(g -> {
                g.setColor(faded(job.colour, place < 0 ? 0.2 : 1));
                g.fill(Drawable.disc(at.x() - 1.8, at.y(), 0.4));
            });
            parts.add(line(
                    place < 0 ? "?" : String.valueOf(place + 1),
                    at.x() - 1.8,
                    at.y(),
                    0.52,
                    place < 0 ? job.colour : Color.BLACK));
            parts.add(line(job.task(), at.x() + 0.45, at.y() - 0.22, 0.42, INK));
            parts.add(line(
                    job.area.name() + (place < 0 ? "" : " · " + TimeOfDay.values()[place].title),
                    at.x() + 0.45,
                    at.y() + 0.3,
                    0.29,
                    job.colour));
        }
        parts.add(panel(Box.at(MIDDLE - 5.9, -0.2, 11.8, 1.45), FAINT));
        parts.add(line(played ? "Plan your day" : "The shelver is planning his day", MIDDLE, 0.25, 0.46, INK));
        parts.add(line(
                "Click the jobs in order, then press Enter. Later is darker and quieter.", MIDDLE, 0.85, 0.33, FAINT));
        return Drawable.all(parts);
    }

    static Drawable ending(Mission mission) {
        Box card = Box.at(5.5, 3.3, 11, 7.4);
        double middle = card.centre().x();
        List<Drawable> parts = new ArrayList<>(List.of(
                panel(card, FAINT),
                line("Closing time", middle, 4.15, 0.7, INK),
                line(
                        "Jobs done: " + mission.jobsDone() + " of " + mission.jobs.size() + "      Times seen: "
                                + mission.timesSeen,
                        middle,
                        5.1,
                        0.45,
                        INK),
                line("Press Enter for another day", middle, 10.1, 0.3, FAINT)));
        for (Job job : mission.order) {
            double y = 6.15 + 0.72 * mission.order.indexOf(job);
            boolean done = job.result == Job.Result.DONE;
            parts.add(g -> {
                g.setColor(job.colour);
                g.fill(Drawable.disc(card.left() + 1, y, 0.15));
                g.setColor(INK);
                Drawable.text(g, job.title(), card.left() + 1.4, y, 0.38, false);
            });
            parts.add(line(done ? "done" : "caught", card.right() - 1.5, y, 0.38, done ? GOOD : BAD));
        }
        return Drawable.all(parts);
    }

    static Drawable outline(Job job, double fill) {
        return g -> {
            g.setColor(faded(job.colour, fill));
            g.fill(rounded(job.area.box(), 0.3));
            g.setColor(faded(job.colour, 0.35 + 4 * fill));
            g.setStroke(new BasicStroke(0.07f));
            g.draw(rounded(job.area.box(), 0.3));
        };
    }

    static Drawable panel(Box box, Color edge) {
        return g -> {
            g.setColor(PAPER);
            g.fill(rounded(box, 0.2));
            g.setColor(faded(edge, 0.7));
            g.setStroke(new BasicStroke(0.03f));
            g.draw(rounded(box, 0.2));
        };
    }

    static Drawable line(String text, double x, double y, double height, Color colour) {
        return g -> {
            g.setColor(colour);
            Drawable.text(g, text, x, y, height, true);
        };
    }
}
