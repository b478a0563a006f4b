package dev.ponder.editor.exchange.sheet;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;

/** What a column of a sheet holds. */
sealed interface SheetColumn {
    /** A column that holds a field of the scenario other than an input. */
    enum Role implements SheetColumn {
        NAME("name"),
        NOTE("note"),
        PROFILE("profile"),
        TRAITS("traits"),
        WINNER("winner"),
        TARGET_ID("target.id"),
        TARGET_KIND(Input.TARGET_KIND),
        TARGET_TAKEN("target.taken");

        private static final String PREFIX = "scenario ";
        private final String word;

        Role(String word) {
            this.word = word;
        }

        /** Returns its heading, with a prefix if an input has the same name. */
        String heading(Catalog catalog) {
            String heading = word;
            for (Input taken = catalog.input(heading);
                    taken != null && !taken.isTargetKind();
                    taken = catalog.input(heading)) {
                heading = PREFIX + heading;
            }
            return heading;
        }

        /** Returns whether it means anything for a design. If not, a column with its heading is skipped. */
        boolean isReadBy(Catalog catalog) {
            return this == TRAITS ? catalog.reads("traits") : this != TARGET_TAKEN || catalog.reads("taken");
        }

        String longHeading() {
            return PREFIX + word;
        }
    }

    /** An input, or one component of a vector. */
    record Part(Input input, int axis) implements SheetColumn {
        static final int WHOLE = -1;

        String heading() {
            return axis == WHOLE ? input.name() : input.name().strip() + "." + "xyz".charAt(axis);
        }
    }
}
