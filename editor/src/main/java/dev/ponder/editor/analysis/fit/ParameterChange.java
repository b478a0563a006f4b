package dev.ponder.editor.analysis.fit;

import dev.ponder.design.Place;
import dev.ponder.design.Section;
import dev.ponder.text.Decimals;
import java.util.ArrayList;
import java.util.List;

/**
 * One number that a fit changes.
 *
 * @param number what it is called within the goal or member at that place
 * @param path the keys and positions that lead to it in the design's file, where no profile overrides it
 */
public record ParameterChange(Place place, String number, List<String> path, double before, double after) {
    static ParameterChange of(FitParameter parameter) {
        Place place = parameter.site.place();
        boolean inTask = place.section() == Section.TASK;
        List<String> path =
                new ArrayList<>(List.of(inTask ? "tasks" : "considerations", Integer.toString(place.index())));
        if (inTask && !(place.path().isEmpty() && parameter.isWeight())) {
            path.add("score");
        }
        place.path().forEach(position -> path.addAll(List.of("of", position.toString())));
        path.addAll(parameter.keys);
        return new ParameterChange(
                place, parameter.name, List.copyOf(path), parameter.scale.start(), parameter.value());
    }

    public boolean isOfCurve() {
        return path.contains("curve");
    }

    /** Returns "midpoint 60 → 55". */
    public String describe() {
        return number + " " + Decimals.exact(before) + " → " + Decimals.exact(after);
    }
}
