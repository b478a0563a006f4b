package dev.ponder.design;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.curve.Curve;
import dev.ponder.curve.Table;
import dev.ponder.program.InputType;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** What is wrong in a consideration or an appeal by itself, wherever it stands. */
final class Mistakes {
    private Mistakes() {}

    static List<String> of(Consideration consideration, Catalog catalog) {
        Curve curve = requireNonNullElse(consideration.curve(), Curve.IDENTITY);
        List<String> mistakes = new ArrayList<>(curve.mistakes());
        String misread = ReadingCheck.mistake(catalog, consideration.reading());
        if (misread != null) {
            mistakes.add(misread);
            return mistakes;
        }
        Input input = requireNonNull(catalog.input(consideration.reading().input()));
        String name = Names.quoted(input.name());
        if (input.type() == InputType.VECTOR && consideration.reading().measure() == null) {
            mistakes.add(name + " is a vector, so it needs a measure");
        } else if (curve.shape() instanceof Table table) {
            if (input.type().hasRange()) {
                mistakes.add("a table scores a choice or a boolean, but " + name + " is a "
                        + input.type().word());
                return mistakes;
            }
            for (Table.Entry entry : table.entries()) {
                if (Names.indexOf(input.tableOptions(), entry.option()) < 0) {
                    mistakes.add(name + " has no option " + Names.quoted(entry.option())
                            + Names.suggestion(entry.option(), input.tableOptions()));
                }
            }
        } else if (input.type() == InputType.CHOICE) {
            mistakes.add(name + " is a choice, so it needs a table curve");
        }
        return mistakes;
    }

    static List<String> of(Appeal appeal) {
        List<String> mistakes = new ArrayList<>();
        BiConsumer<String, Double> notNegative = (key, number) -> {
            if (number < 0) {
                mistakes.add(key + " must be 0 or more");
            }
        };
        notNegative.accept("weight", appeal.weight());
        notNegative.accept("momentum", appeal.momentum());
        notNegative.accept("cooldown", appeal.cooldown());
        notNegative.accept("retry", appeal.retry());
        if (appeal.targets().stream().anyMatch(String::isBlank)) {
            mistakes.add("a kind of target needs a name");
        }
        return mistakes;
    }
}
