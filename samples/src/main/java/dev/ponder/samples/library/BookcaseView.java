package dev.ponder.samples.library;

import dev.ponder.samples.world.Box;
import dev.ponder.samples.world.Drawable;
import dev.ponder.samples.world.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The close-up of a bookcase, in which the player takes and shelves books. It is drawn over the desks. */
final class BookcaseView {
    static final Box PANEL = Box.at(9.6, 4.5, 6, 5);

    private static final double METRES_PER_CM = 0.052;
    private static final double LEFT = PANEL.centre().x() - Shelf.WIDTH * METRES_PER_CM / 2;
    private static final double TOP = PANEL.top() + 0.8;
    private static final double SHELF_HEIGHT = 1.75;

    private BookcaseView() {}

    static Shelf shelfAt(Bookcase bookcase, Vec point) {
        return bookcase.shelves.get(point.y() < TOP + SHELF_HEIGHT ? 0 : 1);
    }

    static @Nullable Book bookAt(Shelf shelf, Vec point) {
        return shelf.books().stream()
                .filter(book -> spine(shelf, book).contains(point))
                .findFirst()
                .orElse(null);
    }

    /** Returns how many of a shelf's books are to the left of a point. */
    static int placeAt(Shelf shelf, Vec point) {
        return (int) shelf.books().stream()
                .filter(book -> spine(shelf, book).centre().x() < point.x())
                .count();
    }

    static Box spine(Shelf shelf, Book book) {
        int before = shelf.books().stream()
                .takeWhile(other -> other != book)
                .mapToInt(other -> other.width)
                .sum();
        Box board = board(shelf);
        return new Box(
                LEFT + before * METRES_PER_CM,
                board.top() + 0.15 + 0.07 * (book.number * 7 % 4),
                LEFT + (before + book.width) * METRES_PER_CM,
                board.bottom());
    }

    static Drawable of(Bookcase bookcase, @Nullable Book held, Vec pointer) {
        List<Drawable> parts = new ArrayList<>(List.of(MissionScreens.panel(PANEL, MissionScreens.FAINT)));
        double middle = PANEL.centre().x();
        parts.add(MissionScreens.line(
                bookcase.section.area.name() + (bookcase.section.isInOrder() ? " is in order" : " is out of order"),
                middle,
                PANEL.top() + 0.42,
                0.34,
                MissionScreens.INK));
        for (Shelf shelf : bookcase.shelves) {
            Box board = board(shelf);
            parts.add(g -> {
                g.setColor(new Color(0x33241B));
                g.fill(board.shape());
            });
            shelf.books().forEach(book -> parts.add(book(spine(shelf, book), book)));
            parts.add(MissionScreens.line(
                    shelf.gap() + " cm", board.right() - 0.38, board.top() + 0.12, 0.24, MissionScreens.FAINT));
        }
        if (held != null && PANEL.contains(pointer)) {
            Shelf shelf = shelfAt(bookcase, pointer);
            int place = placeAt(shelf, pointer);
            double x = place == 0
                    ? LEFT
                    : spine(shelf, shelf.books().get(place - 1)).right();
            Box caret = Box.at(x - 0.03, board(shelf).top(), 0.06, board(shelf).height());
            parts.add(g -> {
                g.setColor(Color.WHITE);
                g.fill(caret.shape());
            });
        }
        parts.add(MissionScreens.line(
                held == null
                        ? "Click a book to take it"
                        : "Click where " + held.label() + " goes (" + held.width + " cm wide)",
                middle,
                PANEL.bottom() - 0.4,
                0.31,
                MissionScreens.INK));
        return Drawable.all(parts);
    }

    private static Box board(Shelf shelf) {
        return Box.at(
                LEFT,
                TOP + SHELF_HEIGHT * shelf.bookcase.shelves.indexOf(shelf),
                Shelf.WIDTH * METRES_PER_CM,
                SHELF_HEIGHT - 0.12);
    }

    private static Drawable book(Box spine, Book book) {
        boolean marked = book.reserved;
        Color label = book.isInOrder() ? MissionScreens.INK : MissionScreens.BAD;
        return floor -> {
            Graphics2D g = (Graphics2D) floor.create();
            g.setColor(book.cover.darker());
            g.fill(Drawable.rounded(spine.grown(-0.015), 0.04));
            if (marked) {
                g.setColor(Color.WHITE);
                g.setStroke(new BasicStroke(0.06f));
                g.draw(Drawable.rounded(spine.grown(-0.03), 0.04));
            }
            g.translate(spine.centre().x(), spine.bottom() - 0.55);
            g.rotate(-Math.PI / 2);
            g.setColor(label);
            g.fill(Box.at(-0.4, -0.13, 0.8, 0.26).shape());
            g.setColor(Color.BLACK);
            Drawable.text(g, String.valueOf(book.number), 0, 0, 0.28, true);
            g.dispose();
        };
    }
}
