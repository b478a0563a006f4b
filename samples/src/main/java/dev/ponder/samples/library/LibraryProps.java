package dev.ponder.samples.library;

import static dev.ponder.samples.world.Drawable.disc;
import static dev.ponder.samples.world.Drawable.faded;
import static java.util.Objects.requireNonNull;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;

/** Draws the library's changing objects. Each drawable copies the state that it needs, for the window's thread. */
final class LibraryProps {
    private static final Color LAMP = new Color(0xFFF1C9);
    private static final Color SUSPICION = new Color(0xFFB840);

    private LibraryProps() {}

    /** Returns all that is drawn under the characters: books, lighting and the current job's markers. */
    static Drawable room(Library library) {
        Mission mission = library.mission();
        List<Drawable> parts = new ArrayList<>();
        library.collection.bookcases.forEach(bookcase -> parts.add(bookcase.picture()));
        library.collection.strays.forEach(book -> parts.add(stray(book)));
        parts.add(light(mission.timeOfDay(), library.plan));
        mission.rovers.forEach(rover -> parts.add(rover(rover)));
        Job job = mission.job();
        if (job != null) {
            parts.add(MissionScreens.outline(job, 0.03));
            Book held = requireNonNull(library.shelver).book;
            for (Book book : job.books) {
                if (book != held) {
                    parts.add(marker(
                            book.shelf == null ? mission.whereIs(book) : book.shelf.bookcase.front.reach(),
                            job.colour,
                            library.time()));
                } else if (job.kind.endsOnShelf()) {
                    parts.add(marker(book.home.bookcase.front.reach(), Color.WHITE, library.time()));
                }
            }
        }
        library.crowd.patrons().forEach(patron -> parts.add(suspicion(patron.self())));
        return Drawable.all(parts);
    }

    /** Returns a bookcase's shelves, offset so that both show from above. A misplaced book is white. */
    static Drawable bookcase(Bookcase bookcase) {
        AffineTransform place = AffineTransform.getTranslateInstance(
                bookcase.front.reach().x(), bookcase.front.reach().y());
        place.rotate(bookcase.front.stand().to(bookcase.front.reach()).angle() + Math.PI / 2);
        List<Drawable> spines = new ArrayList<>();
        for (Shelf shelf : bookcase.shelves) {
            double left = -Shelf.WIDTH / 200.0;
            for (Book book : shelf.books()) {
                Shape spine = place.createTransformedShape(Box.at(
                                        left,
                                        -0.12 + 0.17 * bookcase.shelves.indexOf(shelf),
                                        book.width / 100.0 - 0.015,
                                        0.15)
                                .shape())
                        .getBounds2D();
                Color colour = book.home == shelf ? faded(book.cover, 0.75) : Color.WHITE;
                spines.add(g -> {
                    g.setColor(colour);
                    g.fill(spine);
                });
                left += book.width / 100.0;
            }
        }
        return Drawable.all(spines);
    }

    private static Drawable light(TimeOfDay now, FloorPlan plan) {
        Color glow = faded(LAMP, 0.55 * (1 - now.light));
        return g -> {
            if (now.light < 1) {
                g.setColor(new Color(now.tint, true));
                g.fill(plan.floor.room().shape());
                for (Box desk : plan.desks) {
                    Vec lamp = desk.centre();
                    g.setPaint(new RadialGradientPaint(
                            (float) lamp.x(), (float) lamp.y(), 1.9f, new float[] {0, 1}, new Color[] {
                                glow, faded(SUSPICION, 0)
                            }));
                    g.fill(disc(lamp.x(), lamp.y(), 1.9));
                }
            }
        };
    }

    private static Drawable marker(Vec at, Color colour, double time) {
        return g -> {
            g.setColor(colour);
            g.setStroke(new BasicStroke(0.06f));
            g.draw(disc(at.x(), at.y(), 0.42 + 0.05 * Math.sin(5 * time)));
        };
    }

    private static Drawable rover(Rover rover) {
        Vec at = rover.position();
        Vec bound = rover.isDriving() ? rover.destination() : null;
        double angle = rover.walker.facing().angle();
        List<Color> covers =
                rover.cargo.stream().limit(5).map(book -> book.cover).toList();
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.setColor(rover.colour);
            g.setStroke(new BasicStroke(0.05f));
            if (bound != null) {
                g.draw(new Line2D.Double(bound.x() - 0.15, bound.y() - 0.15, bound.x() + 0.15, bound.y() + 0.15));
                g.draw(new Line2D.Double(bound.x() - 0.15, bound.y() + 0.15, bound.x() + 0.15, bound.y() - 0.15));
            }
            g.translate(at.x(), at.y());
            g.rotate(angle);
            g.setColor(Color.BLACK);
            g.fill(Box.at(-0.29, -0.31, 0.18, 0.62).shape());
            g.fill(Box.at(0.11, -0.31, 0.18, 0.62).shape());
            g.setColor(rover.colour);
            g.fill(Drawable.rounded(Box.at(-0.37, -0.25, 0.76, 0.5), 0.1));
            g.setColor(new Color(0x2B2D33));
            g.fill(Box.at(-0.31, -0.19, 0.56, 0.38).shape());
            for (int i = 0; i < covers.size(); i++) {
                g.setColor(covers.get(i).brighter());
                g.fill(Box.at(-0.29 + 0.105 * i, -0.15, 0.09, 0.3).shape());
            }
            g.dispose();
        };
    }

    private static Drawable stray(Book book) {
        Vec at = book.position;
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.translate(at.x(), at.y());
            g.rotate(book.number);
            g.setColor(faded(Color.BLACK, 0.45));
            g.fill(Box.at(-0.21, -0.16, 0.43, 0.33).shape());
            g.setColor(LibraryScenery.COVERS.get(5));
            g.fill(Box.at(-0.17, -0.12, 0.34, 0.26).shape());
            g.setColor(book.cover);
            g.fill(Box.at(-0.19, -0.14, 0.38, 0.23).shape());
            g.dispose();
        };
    }

    /** Returns a ring round a patron that closes as suspicion rises. */
    private static Drawable suspicion(Person person) {
        Arc2D arc = new Arc2D.Double(Arc2D.OPEN);
        arc.setArcByCenter(person.position().x(), person.position().y(), 0.5, 90, -3.6 * person.suspicion, Arc2D.OPEN);
        Color colour = faded(SUSPICION, Math.min(1, person.suspicion / 25));
        return g -> {
            g.setColor(colour);
            g.setStroke(new BasicStroke(0.08f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(arc);
        };
    }
}
