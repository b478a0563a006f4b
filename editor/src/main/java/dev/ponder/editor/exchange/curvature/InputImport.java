package dev.ponder.editor.exchange.curvature;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Input;
import dev.ponder.program.InputType;
import dev.ponder.situation.Value;
import dev.ponder.text.Names;
import dev.ponder.text.Rounding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts Curvature's knowledge records into inputs: one for each record read from the agent, and one for each read from its target. */
final class InputImport {
    private final ProjectFile file;
    private final UniqueNames names;
    private final Map<KnowledgeRecord, Input> bySource = new LinkedHashMap<>();
    private final Map<XmlElement, EnumOptions> options = new HashMap<>();
    private @Nullable Input zero;

    /** Makes an input for each record that an axis reads, in the order of {@code records}. */
    InputImport(ProjectFile file, List<XmlElement> records, Stream<XmlElement> axes) {
        this.file = file;
        Map<XmlElement, Integer> order = new HashMap<>();
        records.forEach(record -> order.putIfAbsent(record, order.size()));
        List<KnowledgeRecord> sources = axes.flatMap(axis -> Stream.ofNullable(KnowledgeRecord.of(axis)))
                .distinct()
                .sorted(Comparator.comparing(KnowledgeRecord::ofTarget)
                        .thenComparingInt(source -> order.getOrDefault(source.record(), order.size())))
                .toList();
        names = new UniqueNames(file, "input", sources.stream().map(KnowledgeRecord::name));
        for (KnowledgeRecord source : sources) {
            if (bySource.containsKey(source.withOtherOrigin())) {
                file.warn(
                        place(source),
                        "it is read both as a property and as a computed value, which are now one input");
            } else {
                bySource.put(source, source.isEnumeration() ? choice(source) : number(source));
            }
        }
    }

    List<Input> all() {
        return Stream.concat(bySource.values().stream(), Stream.ofNullable(zero))
                .toList();
    }

    Map<KnowledgeRecord, Input> bySource() {
        return bySource;
    }

    Input of(KnowledgeRecord source) {
        return requireNonNull(bySource.getOrDefault(source, bySource.get(source.withOtherOrigin())));
    }

    EnumOptions options(KnowledgeRecord source) {
        return options.computeIfAbsent(source.record(), record -> new EnumOptions(file, record));
    }

    /** Returns an input for the considerations that have none, which Curvature scores at 0. */
    Input zero() {
        if (zero == null) {
            zero = new Input(
                    names.replace("", "Always zero", "some considerations have no input and need one that stays at 0"),
                    InputType.NUMBER);
        }
        return zero;
    }

    private Input choice(KnowledgeRecord source) {
        if (!source.isProperty()) {
            file.warn(
                    place(source),
                    "Curvature cannot compute an enumeration, so it is an ordinary choice that the game gives");
        }
        return new Input(name(source), InputType.CHOICE)
                .withOptions(options(source).all());
    }

    private Input number(KnowledgeRecord source) {
        double min = source.record().number("MinimumValue");
        double max = source.record().number("MaximumValue");
        Input input = new Input(name(source), InputType.NUMBER);
        if (min != max) {
            input = input.withMin(Math.min(min, max)).withMax(Math.max(min, max));
        } else if (min != 0) {
            input = input.withMin(Math.min(min, 0)).withMax(Math.max(min, 0));
        }
        if (min >= max) {
            file.warn(
                    place(source),
                    "its range is empty or reversed, so its slider goes from " + Rounding.brief(input.min()) + " to "
                            + Rounding.brief(input.max()));
        }
        return source.isProperty() && (input.min() > 0 || input.max() < 0)
                ? input.withDefaultValue(new Value.Scalar(min))
                : input;
    }

    private String name(KnowledgeRecord source) {
        String bare = source.record().name();
        if (bare.isBlank()) {
            return names.replace(source.name(), source.prefix() + UniqueNames.UNTITLED, "its record has no name");
        }
        if (Input.belongsToTarget(bare)) {
            return names.replace(
                    source.name(),
                    source.prefix() + bare.replaceFirst("\\.", " "),
                    "\"target.\" marks the inputs of a target");
        }
        if (source.isEnumeration() && Names.same(source.name(), Input.TARGET_KIND)) {
            return names.replace(
                    source.name(), source.name(), "a choice of this name would hold \"self\" or \"other\"");
        }
        return names.take(source.name());
    }

    private static String place(KnowledgeRecord source) {
        return "record " + Names.quoted(source.record().name());
    }
}
