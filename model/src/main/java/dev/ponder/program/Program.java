package dev.ponder.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game loads: a sound design, compiled.
 *
 * @param colors for each task, its colour in the editor as 0xRRGGBB; it means something only for a goal
 * @param warnings what is doubtful in the design, each with its place
 * @param designText the design as JSON, for an editor that attaches; null if it was stripped
 */
public record Program(
        CompiledDesign design,
        int[] colors,
        List<String> warnings,
        @Nullable String designText) {}
