package dev.ponder.editor.exchange.curvature;

/** Counts a project's tags in its bytes. Parsing and keeping more than the limit allows would take seconds, or the whole heap. */
final class XmlLimits {
    static final int MAX_DEPTH = 64;
    static final String TOO_DEEP = "elements are nested too deep: the limit is " + MAX_DEPTH;
    private static final int MAX_ELEMENTS = 2_000_000;

    private XmlLimits() {}

    static void require(ProjectFile file, byte[] bytes) {
        int line = 1;
        int elements = 0;
        int depth = 0;
        byte previous = 0;
        for (byte next : bytes) {
            if (previous == '<' && Character.isLetter(next)) {
                if (++elements > MAX_ELEMENTS) {
                    throw file.wrong(line, "there are too many elements: the limit is 2,000,000");
                }
                if (++depth > MAX_DEPTH) {
                    throw file.wrong(line, TOO_DEEP);
                }
            } else if ((previous == '<' && next == '/') || (previous == '/' && next == '>')) {
                depth--;
            } else if (next == '\n') {
                line++;
            }
            // In UTF-16, every other byte of a tag is 0.
            previous = next == 0 ? previous : next;
        }
    }
}
