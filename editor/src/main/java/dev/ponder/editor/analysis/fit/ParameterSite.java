package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Place;
import dev.ponder.editor.edit.OverrideKey;

/**
 * Where a weight or a curve is written.
 *
 * @param owner the profile whose override holds it or would hold it, or {@link Scorer#NO_PROFILE} for the design itself
 * @param key the weight or the curve
 */
record ParameterSite(int owner, Place place, OverrideKey key) {}
