package dev.ponder.editor.cli;

import dev.ponder.situation.Situation;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One of the situations that a command's options select.
 *
 * @param show the goals to display; null for all
 * @param place where it was read from, for messages; lazy, because finding a line means parsing the file again
 */
record SelectedSituation(
        String title, Situation situation, @Nullable List<String> show, Supplier<String> place) {}
