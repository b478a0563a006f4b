package dev.ponder.editor.comparison;

import dev.ponder.design.Design;

/** A design beside its tree. */
record DesignVersion(Design design, DesignNode tree) {
    static DesignVersion of(Design design) {
        return new DesignVersion(design, DesignTree.of(design));
    }
}
