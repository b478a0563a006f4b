package dev.ponder.editor.app;

import dev.ponder.design.Design;
import dev.ponder.editor.comparison.DesignMerge;
import dev.ponder.editor.disk.ConflictedFile;
import dev.ponder.editor.view.compare.ConflictList;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Merges two versions of a design, and has the user settle each conflict. */
record MergeDialog(Dialogs dialogs) {
    private static final String MERGE = "Merge";

    /** Takes a null base if that is not known. It returns null if the user cancels. */
    @Nullable
    Design merge(@Nullable Design base, Design ours, Design theirs, String ourName, String theirName) {
        Function<Set<Object>, DesignMerge> merge = takeTheirs -> base == null
                ? DesignMerge.withoutBase(ours, theirs, takeTheirs)
                : DesignMerge.of(base, ours, theirs, takeTheirs);
        DesignMerge first = merge.apply(Set.of());
        int count = first.conflicts().size();
        if (count == 0) {
            return first.design();
        }
        ConflictList list = new ConflictList(first.conflicts(), ourName, theirName);
        String answer = dialogs.ask(
                count == 1 ? "1 change conflicts" : count + " changes conflict",
                "Choose a side for each. Everything else is merged.",
                list,
                MERGE,
                "Cancel");
        return answer.equals(MERGE) ? merge.apply(list.takeTheirs()).design() : null;
    }

    /** Offers to merge the sides of a file's conflict markers, and returns the result or null. */
    @Nullable
    Design offer(String title, ConflictedFile file) {
        boolean wanted = dialogs.confirm(
                title + " has git's conflict markers",
                "Ponder can merge the two sides by name, and will ask about what still conflicts. The file stays as it is until you save.",
                MERGE);
        return wanted ? merge(file.base(), file.ours(), file.theirs(), "Ours", "Theirs") : null;
    }
}
