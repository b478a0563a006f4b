package dev.ponder.agent;

/** The 64-bit hashes that saves hold, which must be the same in every runtime. */
final class Hash {
    private Hash() {}

    /** One step of SplitMix64: each bit of the number changes about half of the result's. */
    static long mix(long number) {
        long bits = number + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    static long add(long hash, long number) {
        return mix(hash + number);
    }

    static long add(long hash, boolean flag) {
        return mix(hash + (flag ? 1 : 0));
    }

    static long addNumber(long hash, double number) {
        return mix(hash + Double.doubleToLongBits(number));
    }

    static long addText(long hash, String text) {
        return addCodePoints(hash, text, false);
    }

    /** It ignores outer spaces and the case of ASCII letters. */
    static long addName(long hash, String name) {
        return addCodePoints(hash, name.trim(), true);
    }

    private static long addCodePoints(long hash, String text, boolean folded) {
        long sum = hash;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int point = text.codePointAt(i);
            sum = 1_000_003 * sum + (folded && point >= 'A' && point <= 'Z' ? point + ('a' - 'A') : point);
        }
        return mix(sum);
    }
}
