package dev.ponder.editor.exchange.curvature;

import dev.ponder.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of an enumeration as the options of a choice, where those that differ only in letter case are one. */
final class EnumOptions {

    private final Map<String, String> optionOfValue = new HashMap<>();
    private final Map<String, String> optionOfKey = new LinkedHashMap<>();
    private final Set<String> merged = new HashSet<>();

    EnumOptions(ProjectFile file, XmlElement record) {
        String place = "record " + Names.quoted(record.name());
        List<String> values = record.items("EnumerationValues").stream()
                .map(XmlElement::text)
                .distinct()
                .toList();
        UniqueNames names = new UniqueNames(file, place + " > option", values.stream());
        for (String value : values) {
            String option = optionOfKey.get(Names.key(value));
            if (option == null) {
                option = names.take(value.strip());
                optionOfKey.put(Names.key(value), option);
            } else {
                merged.add(option);
                file.warn(
                        place,
                        "the options %s and %s differ only in letter case or outer spaces, so they are one"
                                .formatted(Names.quoted(option), Names.quoted(value)));
            }
            optionOfValue.put(value, option);
        }
        if (values.isEmpty()) {
            optionOfKey.put("", UniqueNames.UNTITLED);
            file.warn(
                    place,
                    "the enumeration has no values, so it gets the option " + Names.quoted(UniqueNames.UNTITLED));
        }
    }

    List<String> all() {
        return List.copyOf(optionOfKey.values());
    }

    /** Returns the option for a value spelled exactly so, as Curvature's simulation compares them. */
    @Nullable
    String of(@Nullable XmlElement value) {
        return value == null ? null : optionOfValue.get(value.text());
    }

    boolean standsForSeveral(String option) {
        return merged.contains(option);
    }
}
