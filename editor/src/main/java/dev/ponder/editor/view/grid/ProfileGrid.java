package dev.ponder.editor.view.grid;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.design.Trait;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.ProfileEdits;
import dev.ponder.editor.view.kit.InvalidValueException;
import dev.ponder.editor.view.kit.NumberEntry;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.text.Decimals;
import dev.ponder.text.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Goals against profiles and traits, with the multiplier that each has for each. */
final class ProfileGrid implements Grid {
    private static final String LACKS = "no";
    private static final Pattern ADDS = Pattern.compile("(?i)(.*?)[\\s,;]*adds?");

    private final Catalog catalog;
    private final List<Place> rows;

    /** The goals and multipliers of a profile, with what it inherits, or of a trait; by the keys of their names. */
    private record Column(String title, @Nullable Set<String> goals, Map<String, Double> multipliers) {
        static Column of(String title, @Nullable List<String> goals, Map<String, Double> multipliers) {
            return new Column(
                    title,
                    goals == null ? null : goals.stream().map(Names::key).collect(Collectors.toSet()),
                    multipliers.entrySet().stream()
                            .collect(Collectors.toMap(
                                    it -> Names.key(it.getKey()), Map.Entry::getValue, (one, other) -> other)));
        }
    }

    private final List<Column> columns;

    ProfileGrid(EditorState state) {
        catalog = state.catalog();
        rows = Grid.goals(state.design());
        columns = Stream.concat(
                        state.design().profiles().stream()
                                .map(profile -> Inheritance.profile(catalog, profile))
                                .map(profile -> Column.of(profile.name(), profile.tasks(), profile.multipliers())),
                        state.design().traits().stream()
                                .map(trait -> Column.of("+ " + trait.name(), trait.tasks(), trait.multipliers())))
                .toList();
    }

    @Override
    public List<Place> rows() {
        return rows;
    }

    @Override
    public List<String> columns() {
        return columns.stream().map(Column::title).toList();
    }

    @Override
    public Cell cell(int row, int position) {
        Column column = columns.get(position);
        double multiplier = multiplier(row, position);
        boolean listed = column.goals() == null || column.goals().contains(Names.key(name(row)));
        if (isTrait(position) && listed) {
            return Cell.text(Decimals.exact(multiplier) + " adds", Palette.TEXT);
        }
        return isTrait(position) || listed
                ? Cell.number(multiplier, multiplier != 1)
                : new Cell(LACKS, "–", Palette.MUTED, null);
    }

    @Override
    public boolean isEditable(int row, int column) {
        return true;
    }

    @Override
    public Place place(int row, int column) {
        return isTrait(column)
                ? new Place(Section.TRAIT, column - catalog.design().profiles().size())
                : new Place(Section.PROFILE, column);
    }

    @Override
    public Design edit(Design design, List<CellEdit> edits, Consumer<CellEdit> begins) {
        Catalog edited = catalog;
        Design changed = design;
        int column = -1;
        // Column by column, as a profile writes only what differs from its base.
        for (CellEdit edit :
                edits.stream().sorted(Comparator.comparingInt(CellEdit::column)).toList()) {
            begins.accept(edit);
            edited = edit.column() == column || column < 0 ? edited : new Catalog(changed);
            column = edit.column();
            Place place = place(edit.row(), column);
            changed = changed.replace(
                    place,
                    changed.at(place) instanceof Trait trait
                            ? edit(trait, edit)
                            : edit(edited, (Profile) requireNonNull(changed.at(place)), edit));
        }
        return changed;
    }

    @Override
    public String hint() {
        return columns.isEmpty()
                ? "This design has no profiles or traits yet. The Add menu makes one."
                : "Multipliers. Type - to take a goal from a profile, or \"1 adds\" to have a trait give it.";
    }

    private Profile edit(Catalog edited, Profile profile, CellEdit edit) {
        String text = edit.text().strip();
        boolean had = cell(edit.row(), edit.column()).value() instanceof Double;
        boolean has = !List.of("", "-", "–", LACKS).contains(Names.key(text)) && (had || !NumberEntry.isFactor(text));
        Profile listing = has == had ? profile : ProfileEdits.withGoal(edited, profile, name(edit.row()), has);
        return has ? ProfileEdits.withMultiplier(edited, listing, name(edit.row()), factor(text, edit)) : listing;
    }

    private Trait edit(Trait trait, CellEdit edit) {
        String goal = name(edit.row());
        Matcher adds = ADDS.matcher(edit.text().strip());
        double factor = factor(adds.matches() ? adds.group(1) : edit.text(), edit);
        boolean listed = Names.indexOf(trait.tasks(), goal) >= 0;
        boolean wanted = adds.matches() || (listed && NumberEntry.isFactor(edit.text()));
        Map<String, Double> multipliers = new LinkedHashMap<>(trait.multipliers());
        multipliers.compute(
                multipliers.keySet().stream()
                        .filter(name -> Names.same(name, goal))
                        .findFirst()
                        .orElse(goal),
                (name, old) -> factor == 1 ? null : (Double) factor);
        return trait.withMultipliers(multipliers)
                .withTasks(
                        wanted == listed
                                ? trait.tasks()
                                : Stream.concat(
                                                trait.tasks().stream().filter(name -> !Names.same(name, goal)),
                                                wanted ? Stream.of(goal) : Stream.empty())
                                        .toList());
    }

    private double factor(String text, CellEdit edit) {
        double factor = text.isBlank() ? 1 : NumberEntry.apply(text, multiplier(edit.row(), edit.column()));
        InvalidValueException.unless(factor >= 0, "It must be 0 or more");
        return factor;
    }

    private double multiplier(int row, int column) {
        return columns.get(column).multipliers().getOrDefault(Names.key(name(row)), 1.0);
    }

    private boolean isTrait(int column) {
        return column >= catalog.design().profiles().size();
    }

    private String name(int row) {
        return catalog.design().tasks().get(rows.get(row).index()).name();
    }
}
