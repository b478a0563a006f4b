package dev.ponder.editor.exchange.sheet;

import dev.ponder.design.Catalog;
import dev.ponder.design.Section;
import dev.ponder.text.Names;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and writes a cell that names any number of traits. */
final class TraitCell {
    private static final String SEPARATORS = ",;|/+&\n";
    private static final Set<String> FILLERS = Set.of("and", "none", "-");

    private TraitCell() {}

    /**
     * Returns the traits as the design spells them, each once. Spaces separate names too. A name may itself hold a
     * separator, so the longest one that fits is taken.
     */
    static List<String> read(Catalog catalog, String cell) throws BadCellException {
        // An accent that is stored apart from its letter makes a name longer.
        int longest = 3
                * catalog.names(Section.TRAIT).stream()
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
        Set<String> found = new LinkedHashSet<>();
        int start = 0;
        while (start < cell.length()) {
            int end = Math.min(cell.length(), start + longest);
            while (end > start
                    && !(endsName(cell, end) && catalog.indexOf(Section.TRAIT, cell.substring(start, end)) >= 0)) {
                end--;
            }
            if (end > start) {
                int index = catalog.indexOf(Section.TRAIT, cell.substring(start, end));
                found.add(catalog.design().traits().get(index).name());
                start = end;
            } else {
                start = skip(catalog, cell, start);
            }
        }
        return List.copyOf(found);
    }

    /** Joins the names with a separator that no trait has in its name, if there is one. */
    static String write(Catalog catalog, List<String> traits) {
        String separator = Stream.of(",", ";", " |")
                .filter(mark -> catalog.names(Section.TRAIT).stream().noneMatch(name -> name.contains(mark)))
                .findFirst()
                .orElse("\n");
        return String.join(separator + " ", traits);
    }

    /** Returns the position after a separator or a filler word, or throws if anything else is there. */
    private static int skip(Catalog catalog, String cell, int start) throws BadCellException {
        int end = start;
        while (!endsName(cell, end)) {
            end++;
        }
        if (end == start || FILLERS.contains(Names.key(cell.substring(start, end)))) {
            return Math.max(end, start + 1);
        }
        while (end < cell.length() && SEPARATORS.indexOf(cell.charAt(end)) < 0) {
            end++;
        }
        throw new BadCellException(catalog.unknown(Section.TRAIT, Names.strip(cell.substring(start, end))));
    }

    private static boolean endsName(String cell, int position) {
        return position == cell.length()
                || SEPARATORS.indexOf(cell.charAt(position)) >= 0
                || Names.strip(cell.substring(position, position + 1)).isEmpty();
    }
}
