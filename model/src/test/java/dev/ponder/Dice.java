package dev.ponder;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices for random designs. Its numbers are round, so that scores often tie. */
public final class Dice {
    private static final List<String> AWKWARD = List.of(
            "Plain",
            "two words",
            "<html><b>x",
            "say \"hi\"",
            "back\\slash",
            "巡回 é",
            "İstanbul ß",
            "a/b~c",
            "100%s",
            "a,b;c",
            "=1+1",
            "tab\there",
            "🐑",
            " padded",
            "// no comment",
            "&amp;");

    private final SplittableRandom random;
    private int names;

    public Dice(long seed) {
        this(seed, 0);
    }

    /** Takes the number at which its names start, so that they can differ from those of other dice. */
    Dice(long seed, int firstName) {
        names = firstName;
        random = new SplittableRandom(seed);
    }

    public boolean oneIn(int n) {
        return random.nextInt(n) == 0;
    }

    public int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    public <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    <T> T pick(T[] items) {
        return pick(List.of(items));
    }

    <T> List<T> some(List<T> items) {
        return items.stream().filter(item -> oneIn(2)).toList();
    }

    public <T> List<T> several(int least, int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(between(least, most)).toList();
    }

    double number() {
        return between(-40, 40) / 4.0;
    }

    double positive() {
        return oneIn(4) ? random.nextDouble(0.01, 10) : between(1, 40) / 4.0;
    }

    double score() {
        return between(0, 10) / 10.0;
    }

    /** Returns a name that no other from these dice matches. */
    String name() {
        return pick(AWKWARD) + " " + names++;
    }

    String note() {
        return oneIn(4) ? pick(AWKWARD) + "\nsecond line" : "";
    }

    /** Returns the name as someone else might type it. */
    String respelled(String name) {
        return oneIn(6) ? " " + name.toUpperCase(Locale.ROOT) : name;
    }
}
