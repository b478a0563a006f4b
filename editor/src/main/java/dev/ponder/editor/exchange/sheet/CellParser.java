package dev.ponder.editor.exchange.sheet;

import dev.ponder.design.Input;
import dev.ponder.design.ParsedValue;
import dev.ponder.design.Problem;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Parses the text of a spreadsheet cell as an input's value. */
public final class CellParser {
    private static final List<String> UNKNOWN = List.of("unknown", "null");
    // A spreadsheet saves TRUE and FALSE in its own language.
    private static final Set<String> TRUE = words(
            "yes y on wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина");
    private static final Set<String> FALSE =
            words("no n off falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış ложь");
    private static final Pattern BRACKETS = Pattern.compile("^[(\\[]|[)\\]]$");
    private static final int MAX_COMPONENTS_COUNTED = 100;

    private final SheetNumbers numbers;

    CellParser(SheetNumbers numbers) {
        this.numbers = numbers;
    }

    /** Reads a value that was typed outside any sheet. */
    public static ParsedValue typed(Input input, String text) {
        return new CellParser(new SheetNumbers(',', List.of())).parse(input, text.strip());
    }

    /** Returns how to write "unknown" for an input, which may have an option of that name. */
    static String unknown(Input input) {
        return UNKNOWN.stream()
                .filter(word -> Names.indexOf(input.options(), word) < 0)
                .findFirst()
                .orElse("NaN");
    }

    /** A vector's component is parsed as a number. */
    ParsedValue parse(SheetColumn.Part part, String text) {
        return parse(
                part.axis() == SheetColumn.Part.WHOLE
                        ? part.input()
                        : part.input().withType(InputType.NUMBER),
                text);
    }

    private ParsedValue parse(Input input, String text) {
        try {
            return input.interpret(toValue(input, text));
        } catch (BadCellException e) {
            return new ParsedValue(Value.UNKNOWN, Problem.error(String.valueOf(e.getMessage())));
        }
    }

    private Value toValue(Input input, String text) throws BadCellException {
        String key = Names.key(text);
        if ((UNKNOWN.contains(key) || key.equals("nan")) && Names.indexOf(input.options(), text) < 0) {
            return Value.UNKNOWN;
        }
        Value word = TRUE.contains(key) || key.equals("true")
                ? new Value.Flag(true)
                : FALSE.contains(key) || key.equals("false") ? new Value.Flag(false) : new Value.Word(text);
        return switch (input.type()) {
            case NUMBER -> word instanceof Value.Flag ? word : new Value.Scalar(numbers.read(text, input));
            case BOOLEAN, PREDICATE -> word;
            case CHOICE -> new Value.Word(text);
            case VECTOR -> vector(input, text);
        };
    }

    /** Components are split at the least ambiguous separator in the cell, so that "(1,5; 2)" has two. */
    private Value vector(Input input, String text) throws BadCellException {
        String bare = BRACKETS.matcher(text).replaceAll("").strip();
        String between = bare.contains(";") ? ";" : bare.contains(", ") ? ", " : bare.contains(" ") ? " +" : ",";
        String[] parts = bare.split(between, MAX_COMPONENTS_COUNTED);
        if (between.equals(", ") && parts.length < input.width()) {
            parts = bare.split(",", MAX_COMPONENTS_COUNTED);
        }
        if (parts.length == 1) {
            return new Value.Word(text);
        }
        List<Double> components = new ArrayList<>();
        for (String part : parts) {
            components.add(numbers.read(part.strip(), input));
        }
        return new Value.Vector(components);
    }

    private static Set<String> words(String words) {
        return Stream.of(words.split(" ")).map(Names::key).collect(Collectors.toUnmodifiableSet());
    }
}
