package dev.ponder.samples.drones;

import static dev.ponder.samples.drones.DroneSprites.CLOTH;
import static dev.ponder.samples.drones.DroneSprites.FIRE;
import static dev.ponder.samples.drones.DroneSprites.INK;
import static dev.ponder.samples.drones.DroneSprites.outlined;
import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static dev.ponder.samples.world.Drawable.rounded;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/** Draws the pens, decoys and gauges. Each drawable copies the state that it needs, for the window's thread. */
final class DroneProps {
    private static final Color POWER = new Color(0x5FE3A1);
    private static final Color WOOL = new Color(0xF1EEE6);
    private static final Stroke THIN = new BasicStroke(0.035f);
    private static final Stroke THICK = new BasicStroke(0.07f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);

    private DroneProps() {}

    static Drawable pen(Pen pen, double time) {
        List<Drawable> parts = new ArrayList<>();
        Vec hub = pen.yard.pen().centre();
        pen.stations.forEach(station -> parts.add(station(hub, station.pad, !station.queue.isEmpty(), time)));
        for (int i = 0; i < Pen.SHEEPLE; i++) {
            parts.add(sheeple(
                    hub, hub.plus(i % 2 == 0 ? -1.1 : 1.1, i < 2 ? -0.65 : 0.7), pen.isAwake(i), time + 1.3 * i));
        }
        parts.add(g -> {
            g.setStroke(THIN);
            outlined(g, new Color(0x39465C), disc(hub.x(), hub.y(), 0.3));
            outlined(g, POWER, disc(hub.x(), hub.y(), 0.15));
        });
        return Drawable.all(parts);
    }

    static Drawable decoy(Decoy decoy, double time) {
        Vec at = decoy.position();
        Drawable gauge = gauge(at, decoy.shareLeft(), CLOTH);
        return floor -> {
            gauge.draw(floor);
            Graphics2D g = (Graphics2D) floor.create();
            g.translate(at.x(), at.y());
            g.setStroke(THIN);
            g.setColor(faded(CLOTH, 0.5 * (1 - time % 1)));
            g.draw(disc(0, 0, 0.6 + 0.8 * (time % 1)));
            g.rotate(0.25 * Math.sin(7 * time));
            outlined(g, new Color(0x6FBF73), rounded(Box.at(-0.33, -0.05, 0.66, 0.13), 0.06));
            outlined(g, new Color(0xD9594C), rounded(Box.at(-0.14, -0.08, 0.28, 0.44), 0.1));
            outlined(g, CLOTH, disc(0, -0.19, 0.17));
            g.fill(disc(-0.06, -0.2, 0.03));
            g.fill(disc(0.06, -0.2, 0.03));
            g.dispose();
        };
    }

    static Drawable battery(Drone drone) {
        return gauge(drone.position(), drone.energy / 100, drone.energy < 25 ? FIRE : POWER);
    }

    static Drawable health(Patchman patchman) {
        return gauge(patchman.position(), patchman.health / 100, patchman.isDead() ? FIRE : CLOTH);
    }

    private static Drawable gauge(Vec at, double share, Color colour) {
        Arc2D arc = new Arc2D.Double(Arc2D.OPEN);
        arc.setArcByCenter(at.x(), at.y(), 0.56, 90, -360 * share, Arc2D.OPEN);
        return g -> {
            g.setColor(faded(colour, 0.75));
            g.setStroke(THICK);
            g.draw(arc);
        };
    }

    private static Drawable station(Vec hub, Vec pad, boolean busy, double time) {
        return g -> {
            cable(g, hub, pad, busy, time);
            g.setStroke(THIN);
            outlined(
                    g,
                    new Color(0x1D3A33),
                    rounded(Box.at(pad.x(), pad.y(), 0, 0).grown(0.55), 0.15));
            g.setColor(faded(POWER, busy ? 0.75 + 0.25 * Math.sin(8 * time) : 0.6));
            g.draw(rounded(Box.at(pad.x(), pad.y(), 0, 0).grown(0.47), 0.1));
            Path2D bolt = new Path2D.Double();
            bolt.moveTo(pad.x() + 0.1, pad.y() - 0.32);
            for (Vec corner : List.of(
                    new Vec(-0.18, 0.06),
                    new Vec(-0.02, 0.06),
                    new Vec(-0.1, 0.32),
                    new Vec(0.18, -0.06),
                    new Vec(0.02, -0.06))) {
                bolt.lineTo(pad.x() + corner.x(), pad.y() + corner.y());
            }
            g.fill(bolt);
        };
    }

    private static Drawable sheeple(Vec hub, Vec bed, boolean awake, double time) {
        Vec at = awake ? bed.plus(0.12 * Math.sin(2 * time), -0.1 * Math.abs(Math.sin(6 * time))) : bed;
        double breath = 0.17 + 0.012 * Math.sin(2 * time);
        return g -> {
            if (!awake) {
                cable(g, at, hub, true, time);
            }
            g.setColor(WOOL);
            g.fill(disc(at.x(), at.y(), 0.25));
            for (int curl = 0; curl < 8; curl++) {
                Vec tuft = at.plus(Vec.toward(curl * Math.PI / 4).times(0.24));
                g.fill(disc(tuft.x(), tuft.y(), breath));
            }
            g.setColor(new Color(0x4A4148));
            g.fill(disc(at.x(), at.y() + 0.08, 0.19));
            g.setColor(WOOL);
            for (double eye : new double[] {-0.08, 0.08}) {
                g.fill(
                        awake
                                ? disc(at.x() + eye, at.y() + 0.05, 0.055)
                                : Box.at(at.x() + eye - 0.045, at.y() + 0.06, 0.09, 0.025)
                                        .shape());
            }
            double rise = time / 2 % 1;
            g.setColor(awake ? CLOTH : faded(WOOL, 1 - rise));
            Drawable.text(
                    g,
                    awake ? "!" : "z",
                    at.x() + 0.52,
                    at.y() - 0.2 - (awake ? 0 : 0.3 * rise),
                    awake ? 0.55 : 0.34,
                    true);
        };
    }

    private static void cable(Graphics2D g, Vec from, Vec to, boolean live, double time) {
        g.setStroke(THICK);
        g.setColor(INK);
        g.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
        if (live) {
            Vec pulse = from.plus(from.to(to).times(time % 1));
            g.setColor(POWER);
            g.fill(disc(pulse.x(), pulse.y(), 0.06));
        }
    }
}
