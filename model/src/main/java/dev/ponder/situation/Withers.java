package dev.ponder.situation;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Generates {@code XBuilder.With} for a record X, which implements it to get a {@code withY} for each component. */
@RecordBuilder.Template(options = @RecordBuilder.Options(addClassRetainedGenerated = true, addStaticBuilder = false))
public @interface Withers {}
