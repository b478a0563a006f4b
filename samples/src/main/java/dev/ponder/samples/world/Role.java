package dev.ponder.samples.world;

import dev.ponder.runtime.Brain;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The profile and traits that a character is spawned with. */
public record Role(String profile, List<String> traits) {
    /**
     * Returns the roles that a crowd takes in turn: the usual profile, each other profile, and then the usual one with each
     * trait. They come from the design, so a profile or trait that a designer adds appears in the world.
     *
     * @param reserved a profile with one of these in its name is not for the crowd
     */
    public static List<Role> forCrowd(Brain<?> brain, String usual, String... reserved) {
        Stream<String> others = brain.profiles().stream()
                .filter(name ->
                        !name.equalsIgnoreCase(usual) && Stream.of(reserved).noneMatch(word -> contains(name, word)));
        return Stream.concat(
                        Stream.concat(Stream.of(usual), others).map(name -> new Role(name, List.of())),
                        brain.traits().stream().map(trait -> new Role(usual, List.of(trait))))
                .toList();
    }

    private static boolean contains(String name, String word) {
        return name.toLowerCase(Locale.ROOT).contains(word.toLowerCase(Locale.ROOT));
    }
}
