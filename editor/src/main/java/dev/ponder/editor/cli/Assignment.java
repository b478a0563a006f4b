package dev.ponder.editor.cli;

import dev.ponder.design.Catalog;
import dev.ponder.design.Input;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Section;
import dev.ponder.editor.edit.InputDefaults;
import dev.ponder.editor.exchange.sheet.CellParser;
import dev.ponder.file.JsonText;
import dev.ponder.file.ValueJson;
import dev.ponder.program.InputType;
import dev.ponder.situation.Situation;
import dev.ponder.situation.State;
import dev.ponder.situation.TargetState;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parsed {@code --set INPUT=VALUE} option. A target's input is set for every target.
 *
 * @param axis the component of a vector that is set, or {@link #WHOLE}
 */
record Assignment(Input input, int axis, Value value) {
    private static final int WHOLE = -1;
    private static final Pattern COMPONENT =
            Pattern.compile("(.*)\\.([xyz])\\s*", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private static final Pattern QUOTED = Pattern.compile("\\s*['\"‘“„](.*)['\"’”“]\\s*", Pattern.DOTALL);

    /** Reads one, or warns and returns null if the design has no such input, or works it out by a formula. */
    static @Nullable Assignment parse(String argument, Catalog catalog, WarningPrinter warnings) {
        String place = "--set " + argument;
        String text = unquoted(argument);
        int first = text.indexOf('=');
        if (first < 1) {
            throw new BadInputException(place + ": write it as INPUT=VALUE");
        }
        // A name may hold an equals sign too.
        for (int sign = first; sign >= 0; sign = text.indexOf('=', sign + 1)) {
            String name = text.substring(0, sign);
            String value = text.substring(sign + 1);
            Input input = catalog.input(name);
            Matcher component = COMPONENT.matcher(name);
            Input vector = component.matches() ? catalog.input(component.group(1)) : null;
            Input named = input != null ? input : vector;
            if (named != null && named.isDerived()) {
                warnings.add(() -> place, whyPassedOver(named, catalog));
                return null;
            }
            if (input != null) {
                return new Assignment(input, WHOLE, read(input, value, place, warnings));
            }
            if (vector != null && vector.type() == InputType.VECTOR) {
                int axis = "xyz".indexOf(Names.key(component.group(2)));
                if (axis >= vector.width()) {
                    throw new BadInputException(
                            place + ": input " + Names.quoted(vector.name()) + " has only an x and a y");
                }
                return new Assignment(vector, axis, read(vector.withType(InputType.NUMBER), value, place, warnings));
            }
        }
        warnings.add(() -> place, catalog.unknown(Section.INPUT, text.substring(0, first)));
        return null;
    }

    private static String whyPassedOver(Input derived, Catalog catalog) {
        List<String> behind = catalog.derived().behind(derived).stream()
                .filter(input -> !input.isDerived())
                .map(input -> Names.quoted(input.name()))
                .toList();
        return "the value of " + Names.quoted(derived.name()) + " is passed over, as its formula works it out"
                + (behind.isEmpty() ? "" : " from " + Names.listed(behind));
    }

    private static Value read(Input input, String text, String place, WarningPrinter warnings) {
        String bare = Names.indexOf(input.options(), text) >= 0 ? text : unquoted(text);
        ParsedValue parsed = input.type() == InputType.VECTOR && bare.strip().startsWith("{")
                ? input.interpret(ValueJson.read(new JsonText(place, bare).value()))
                : CellParser.typed(input, bare);
        if (parsed.problem() != null && !input.isTargetKind() && bare.contains("=")) {
            throw new BadInputException(
                    place + ": " + parsed.problem().message() + "; each input takes a --set of its own");
        }
        warnings.require(() -> place, Stream.ofNullable(parsed.problem()).toList());
        return input.isTargetKind() && parsed.problem() != null ? new Value.Word(bare) : parsed.value();
    }

    /** Windows passes single quotes on, and no shell takes off the curly ones of a pasted command. */
    private static String unquoted(String text) {
        Matcher quoted = QUOTED.matcher(text);
        return quoted.matches() ? quoted.group(1) : text;
    }

    Situation applyTo(Catalog catalog, Situation situation) {
        return input.belongsToTarget()
                ? situation.withTargets(situation.targets().stream()
                        .map(target -> applyTo(catalog, target))
                        .toList())
                : situation.withState(
                        applyTo(InputDefaults.ofProfile(catalog, situation.profile()), situation.state()));
    }

    private TargetState applyTo(Catalog catalog, TargetState target) {
        return input.isTargetKind()
                ? target.withKind(value.text())
                : target.withState(applyTo(InputDefaults.ofKind(catalog, target.kind()), target.state()));
    }

    private State applyTo(InputDefaults defaults, State state) {
        if (axis == WHOLE) {
            return state.with(input.stateName(), value);
        }
        Value given = state.get(input.stateName());
        ParsedValue parsed = defaults.applyTo(input).interpret(given);
        if (parsed.problem() != null) {
            // The check of the whole situation reports it.
            return state;
        }
        // An unknown vector becomes known once each of its components has been set.
        Value before = given instanceof Value.Vector ? given : parsed.value();
        List<Double> components = new ArrayList<>(
                before instanceof Value.Vector vector
                        ? vector.components()
                        : Collections.nCopies(input.width(), Double.NaN));
        components.set(axis, value instanceof Value.Scalar scalar ? scalar.number() : Double.NaN);
        return state.with(input.stateName(), new Value.Vector(components));
    }
}
