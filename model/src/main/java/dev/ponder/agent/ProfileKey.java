package dev.ponder.agent;

import dev.ponder.program.AgentProfile;
import dev.ponder.program.CompiledTrait;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The names of an agent's profile and traits, which stay the same from design to design.
 *
 * @param name null for no profile
 */
public record ProfileKey(@Nullable String name, List<String> traits) {
    static final ProfileKey NONE = new ProfileKey(null, Collections.emptyList());

    public static ProfileKey of(AgentProfile profile) {
        List<String> traits = profile.traits().stream().map(CompiledTrait::name).collect(Collectors.toList());
        return new ProfileKey(
                profile.source().index() < 0 ? null : profile.name(),
                traits.isEmpty() ? NONE.traits : Collections.unmodifiableList(traits));
    }
}
