package dev.ponder.file;

import static dev.ponder.file.Codec.FLAG;
import static dev.ponder.file.Codec.INTEGER;
import static dev.ponder.file.Codec.NUMBER;
import static dev.ponder.file.Codec.TEXT;
import static dev.ponder.file.Codec.TEXTS;

import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.Trait;
import java.util.List;

/** Reads and writes profiles, their overrides, and traits. */
final class ProfileJson {
    /** A label may have a comma in it, which elsewhere suggests a list without its brackets. */
    private static final Codec<List<String>> PATH = TEXT.oneOrMany();

    private static final Codec<ProfileOverride> OVERRIDE =
            KeyTable.object("an override", ProfileOverride.NONE, ProfileJson::override);

    static final Codec<Profile> PROFILE = KeyTable.object("a profile", new Profile(""), ProfileJson::profile);
    static final Codec<Trait> TRAIT = KeyTable.object("a trait", new Trait(""), ProfileJson::trait);

    private ProfileJson() {}

    private static Profile profile(KeyTable keys, Profile profile) {
        return new Profile(
                keys.required("name", TEXT, profile.name()),
                keys.key("note", TEXT, profile.note()),
                keys.optional("base", Codec.NAME_OR_NONE, profile.base()),
                keys.optional("tasks", TEXTS, profile.tasks()),
                keys.key("multipliers", NUMBER.byName(), profile.multipliers()),
                keys.optional("variety", NUMBER, profile.variety()),
                keys.key("state", SituationJson.STATE, profile.state()),
                keys.key("overrides", OVERRIDE.list(), profile.overrides()));
    }

    private static ProfileOverride override(KeyTable keys, ProfileOverride override) {
        return new ProfileOverride(
                keys.optional("task", TEXT, override.task()),
                keys.optional("use", TEXT, override.use()),
                keys.key("member", PATH, override.member()),
                keys.optional("weight", NUMBER, override.weight()),
                keys.optional("priority", INTEGER, override.priority()),
                keys.optional("minScore", NUMBER, override.minScore()),
                keys.optional("momentum", NUMBER, override.momentum()),
                keys.optional("cooldown", NUMBER, override.cooldown()),
                keys.optional("retry", NUMBER, override.retry()),
                keys.optional("curve", CurveJson.CURVE, override.curve()),
                keys.optional("muted", FLAG, override.muted()));
    }

    private static Trait trait(KeyTable keys, Trait trait) {
        return new Trait(
                keys.required("name", TEXT, trait.name()),
                keys.key("note", TEXT, trait.note()),
                keys.key("tasks", TEXTS, trait.tasks()),
                keys.key("multipliers", NUMBER.byName(), trait.multipliers()));
    }
}
