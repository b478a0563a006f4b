package dev.ponder.editor.edit;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.OverrideTarget;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.ProfileOverride;
import dev.ponder.design.ProfileVariant;
import dev.ponder.design.Section;
import dev.ponder.editor.explain.Scorer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one profile overrides, and the design with and without that. Everything keeps its place in those designs. */
public final class ProfileOverrides {
    /** What the editor calls the design itself, beside the names of profiles. */
    public static final String EVERYONE = "everyone";

    private final Catalog catalog;
    private final int position;
    private final Catalog variant;
    private final Design inherited;
    private final Map<Place, Set<OverrideKey>> own = new HashMap<>();
    private final Map<Place, Set<OverrideKey>> all = new LinkedHashMap<>();
    private volatile @Nullable Map<Place, List<String>> overriding;

    /** Takes a position among the profiles, or {@link Scorer#NO_PROFILE}, which overrides nothing. */
    public ProfileOverrides(Catalog catalog, int position) {
        this.catalog = catalog;
        this.position = position;
        Profile profile = position == Scorer.NO_PROFILE
                ? new Profile("")
                : catalog.design().profiles().get(position);
        ProfileVariant merged = ProfileVariant.of(catalog, profile);
        variant = merged.catalog();
        inherited = ProfileVariant.of(catalog, profile.withOverrides(List.of()))
                .catalog()
                .design();
        collect(profile.overrides(), own);
        collect(merged.profile().overrides(), all);
    }

    private void collect(List<ProfileOverride> overrides, Map<Place, Set<OverrideKey>> keys) {
        for (ProfileOverride override : overrides) {
            Place place = OverrideTarget.of(catalog, override).place();
            if (place != null) {
                keys.computeIfAbsent(place, unused -> EnumSet.noneOf(OverrideKey.class))
                        .addAll(OverrideKey.of(override));
            }
        }
    }

    /** Returns whether it was made from these. */
    public boolean isOf(Catalog other, int profile) {
        return catalog == other && position == profile;
    }

    /** Returns the design as the profile has it. */
    public Catalog variant() {
        return variant;
    }

    /** Returns the design with only the overrides of the profile's bases. */
    public Design inherited() {
        return inherited;
    }

    /** Returns the places that the profile or its bases override, in the order of their overrides. */
    public Set<Place> places() {
        return all.keySet();
    }

    /** Returns the keys that the profile itself overrides at a place. */
    public Set<OverrideKey> ownKeys(Place place) {
        return own.getOrDefault(place, Set.of());
    }

    /** Returns the keys that the profile or one of its bases overrides at a place. */
    public Set<OverrideKey> keys(Place place) {
        return all.getOrDefault(place, Set.of());
    }

    /** Returns the names of all the design's profiles that have an override of their own at a place. */
    public List<String> profilesOverriding(Place place) {
        return overriding().getOrDefault(place, List.of());
    }

    public boolean anyProfileOverrides() {
        return !overriding().isEmpty();
    }

    private Map<Place, List<String>> overriding() {
        Map<Place, List<String>> known = overriding;
        if (known == null) {
            known = new HashMap<>();
            for (Profile profile : catalog.design().profiles()) {
                Map<Place, Set<OverrideKey>> keys = new HashMap<>();
                collect(profile.overrides(), keys);
                for (Place overridden : keys.keySet()) {
                    known.computeIfAbsent(overridden, unused -> new ArrayList<>())
                            .add(profile.name());
                }
            }
            overriding = known;
        }
        return known;
    }

    public String name() {
        return nameOf(position);
    }

    public String baseName() {
        return nameOf(base());
    }

    private String nameOf(int profile) {
        return profile == Scorer.NO_PROFILE
                ? EVERYONE
                : catalog.design().profiles().get(profile).name();
    }

    /** Returns the position of the profile's base, or {@link Scorer#NO_PROFILE} if it starts from the design itself. */
    public int base() {
        String name = position == Scorer.NO_PROFILE
                ? null
                : catalog.design().profiles().get(position).base();
        int base = name == null ? Scorer.NO_PROFILE : catalog.indexOf(Section.PROFILE, name);
        return base == position ? Scorer.NO_PROFILE : base;
    }
}
