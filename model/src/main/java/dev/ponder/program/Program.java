package dev.ponder.program;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game loads: a sound design, compiled.
 *
 * @param warnings what is doubtful in the design, each with its place
 * @param designText the design as JSON, for an editor that attaches; null if it was stripped
 */
public record Program(
        CompiledDesign design,
        List<String> warnings,
        @Nullable String designText) {}
