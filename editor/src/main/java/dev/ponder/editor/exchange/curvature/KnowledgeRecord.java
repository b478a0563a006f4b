package dev.ponder.editor.exchange.curvature;

import dev.ponder.design.Input;
import org.jspecify.annotations.Nullable;

/**
 * A record of Curvature's knowledge base, with whether an input axis reads it from the agent or from its target.
 *
 * @param computed whether the value is worked out, and not one of the properties of an agent or a location
 */
record KnowledgeRecord(XmlElement record, boolean ofTarget, boolean computed) {
    /** Returns what an input axis reads; null if there is no axis, or its record was deleted. */
    static @Nullable KnowledgeRecord of(@Nullable XmlElement axis) {
        XmlElement record = axis == null ? null : axis.require("Origin").member("KBRecord");
        if (axis == null || record == null) {
            return null;
        }
        record.require("Computed");
        return switch (axis.keyword("Origin", "PropertyOfSelf", "PropertyOfTarget", "ComputedValue")) {
            case "PropertyOfSelf" -> new KnowledgeRecord(record, false, false);
            case "PropertyOfTarget" -> new KnowledgeRecord(record, true, false);
            default ->
                new KnowledgeRecord(
                        record,
                        record.keyword("Prefab", "NoPrefab", "Distance", "SimulationTime")
                                .equals("Distance"),
                        true);
        };
    }

    boolean isEnumeration() {
        return record.keyword("Parameters", "FixedRange", "ConfigurableRange", "Enumeration")
                .equals("Enumeration");
    }

    boolean isDistance() {
        return computed && ofTarget;
    }

    /** Returns whether agents and locations start with a value for it. Anything else but a distance starts at 0. */
    boolean isProperty() {
        return !computed && !record.flag("Computed");
    }

    /** Returns the other way to read the same record of the same owner. */
    KnowledgeRecord withOtherOrigin() {
        return new KnowledgeRecord(record, ofTarget, !computed);
    }

    String prefix() {
        return ofTarget ? Input.TARGET_PREFIX : "";
    }

    String name() {
        return prefix() + record.name();
    }
}
