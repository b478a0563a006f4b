package dev.ponder.editor.view.outline;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Problem;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.Section;
import dev.ponder.design.Severity;
import dev.ponder.design.Task;
import dev.ponder.design.Use;
import dev.ponder.editor.analysis.ScenarioResult;
import dev.ponder.editor.analysis.check.Finding;
import dev.ponder.editor.chart.Palette;
import dev.ponder.editor.edit.Folders;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.ListLine;
import dev.ponder.editor.view.kit.OverrideMark;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.program.TaskKind;
import dev.ponder.text.Names;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the outline's rows from the editor's state, the search text and the set of expanded rows. */
final class OutlineLines {
    /** The outline's headings. Tasks come under two. */
    enum Heading {
        GOALS("Goals", Section.TASK),
        STEPS("Steps", Section.TASK),
        SHARED("Shared considerations", Section.SHARED),
        INPUTS("Inputs", Section.INPUT),
        KINDS("Kinds of target", Section.KIND),
        PROFILES("Profiles", Section.PROFILE),
        TRAITS("Traits", Section.TRAIT),
        SCENARIOS("Scenarios", Section.SCENARIO);

        private final String title;
        private final Section section;

        Heading(String title, Section section) {
            this.title = title;
            this.section = section;
        }

        private boolean showsWhenEmpty() {
            return this != STEPS && this != KINDS && this != TRAITS;
        }

        boolean has(Design design, Place place) {
            return place.section() == section
                    && (section != Section.TASK
                            || design.tasks().get(place.index()).isGoal() == (this == GOALS));
        }
    }

    private static final int HEADING_INDENT = 26;
    private static final int ENTRY_INDENT = 39;
    private static final int STEP = 16;
    private static final int FOLDER_STEP = 12;
    private static final int MAX_FOLDER_DEPTH = 8;

    /** A name of more letters may be cut short, so its tooltip has it whole. */
    private static final int LONG_NAME = 14;

    private final EditorState state;
    private final String query;
    private final Set<Object> open;
    private final Set<Place> selected;
    private final Map<Place, Problem> worst = new HashMap<>();

    private OutlineLines(EditorState state, String query, Set<Object> open) {
        this.state = state;
        this.query = query;
        this.open = open;
        selected = new HashSet<>(state.selections());
        for (Finding finding : state.findings()) {
            Problem problem = finding.problem();
            for (Place place = problem.place(); place.section() != Section.DESIGN; place = place.parent()) {
                worst.merge(place, problem, (old, added) -> old.isError() ? old : added);
            }
        }
    }

    static List<OutlineLine> of(EditorState state, String query, Set<Object> open) {
        OutlineLines builder = new OutlineLines(state, query.strip(), open);
        return Arrays.stream(Heading.values())
                .flatMap(heading -> builder.section(heading).stream())
                .toList();
    }

    /** Returns the keys of the folders around an entry. Folders start open, so the set of expanded rows holds those that are closed. */
    static List<Object> folderKeys(Heading heading, Named entry) {
        List<String> names = Folders.names(entry.folder());
        return IntStream.rangeClosed(1, names.size())
                .mapToObj(depth -> folderKey(heading, names.subList(0, depth)))
                .toList();
    }

    private static Object folderKey(Heading heading, List<String> names) {
        return List.of(heading, Names.key(String.join("/", names)));
    }

    /** Returns a row's key. It uses names, not indexes, so that a row stays expanded when others are added or removed. */
    static Object keyOf(Design design, Place place) {
        String label = requireNonNull(design.at(place)).label();
        List<? extends Named> siblings = place.path().isEmpty() ? List.of() : StructureEdits.siblings(design, place);
        long namesakes = siblings.stream()
                .limit(place.position())
                .filter(sibling -> sibling.label().equals(label))
                .count();
        return List.of(place.path().isEmpty() ? place.section() : keyOf(design, place.parent()), label, namesakes);
    }

    private List<OutlineLine> section(Heading heading) {
        List<Place> places = IntStream.range(
                        0, state.design().entries(heading.section).size())
                .mapToObj(i -> new Place(heading.section, i))
                .filter(place -> heading.has(state.design(), place))
                .toList();
        boolean unfolded = !query.isEmpty() || open.contains(heading);
        List<OutlineLine> lines = new ArrayList<>();
        if (unfolded) {
            addFiled(heading, places, List.of(), lines);
        }
        if (query.isEmpty() ? heading.showsWhenEmpty() || !places.isEmpty() : !lines.isEmpty()) {
            lines.add(0, holder(heading, null, heading.title, places, HEADING_INDENT, unfolded));
        }
        return lines;
    }

    /** Adds the entries within a folder. Each folder stands where its first entry does. */
    private void addFiled(Heading heading, List<Place> places, List<String> within, List<OutlineLine> lines) {
        int depth = within.size();
        Map<Object, List<Place>> rows = new LinkedHashMap<>();
        for (Place place : places) {
            List<String> names = foldersOf(place);
            rows.computeIfAbsent(
                            names.size() > depth && depth < MAX_FOLDER_DEPTH ? Names.key(names.get(depth)) : place,
                            unused -> new ArrayList<>(1))
                    .add(place);
        }
        rows.forEach((row, entries) -> {
            if (row instanceof Place place) {
                lines.addAll(entry(
                        place,
                        (heading == Heading.GOALS || heading == Heading.SHARED || depth > 0
                                        ? ENTRY_INDENT
                                        : HEADING_INDENT + 3)
                                + FOLDER_STEP * depth));
                return;
            }
            List<String> names = foldersOf(entries.get(0)).subList(0, depth + 1);
            Object key = folderKey(heading, names);
            boolean unfolded = !query.isEmpty() || !open.contains(key);
            int position = lines.size();
            if (unfolded) {
                addFiled(heading, entries, names, lines);
            }
            if (query.isEmpty() || lines.size() > position) {
                lines.add(
                        position,
                        holder(
                                key,
                                new OutlineLine.Folder(names, entries),
                                names.get(depth),
                                entries,
                                ENTRY_INDENT + FOLDER_STEP * depth,
                                unfolded));
            }
        });
    }

    private List<String> foldersOf(Place place) {
        return Folders.names(requireNonNull(state.design().at(place)).folder());
    }

    /** Returns the row of a heading or a folder, which shows the marks of what it hides. */
    private OutlineLine holder(
            Object key,
            OutlineLine.@Nullable Folder folder,
            String title,
            List<Place> places,
            int indent,
            boolean unfolded) {
        List<Place> hidden = unfolded ? List.of() : places;
        return new OutlineLine(
                key,
                null,
                folder,
                title,
                query.isEmpty() ? Integer.toString(places.size()) : "",
                indent,
                ListLine.Fold.of(true, unfolded),
                null,
                folder != null && !unfolded && selected.containsAll(places),
                false,
                hidden.stream()
                        .map(worst::get)
                        .filter(Objects::nonNull)
                        .map(Problem::severity)
                        .min(Comparator.naturalOrder())
                        .orElse(null),
                null,
                hidden.stream()
                        .map(place -> OverrideMark.within(state, place))
                        .max(Comparator.naturalOrder())
                        .orElse(OverrideMark.NONE),
                "");
    }

    private List<OutlineLine> entry(Place place, int indent) {
        Design design = state.edited().design();
        Named named = requireNonNull(design.at(place));
        Object key = keyOf(design, place);
        int children =
                design.member(place) instanceof Group group ? group.members().size() : 0;
        boolean unfolded = !query.isEmpty() || open.contains(key);
        Color swatch = named instanceof Task task && task.isGoal() ? Palette.of(design, place) : null;
        List<OutlineLine> lines = new ArrayList<>();
        for (int i = 0; unfolded && i < children; i++) {
            lines.addAll(entry(place.child(i), indent + STEP + (swatch == null ? 0 : 6)));
        }
        if (!lines.isEmpty() || matches(named)) {
            Problem problem = worst.getOrDefault(place, worst.get(StructureEdits.resolve(state.catalog(), place)));
            if (problem == null
                    && swatch != null
                    && !NewEntries.isMuted(named)
                    && state.evaluation().scorer().check().brokenGoals().contains(place.index())) {
                problem = new Problem(Severity.ERROR, place, "a shared consideration that it uses has an error");
            }
            ScenarioResult result =
                    named instanceof Scenario ? state.evaluation().scenarioResult(place.index()) : null;
            String tip = problem != null
                    ? problem.message()
                    : result != null && result.failed()
                            ? result.failures().get(0).brief()
                            : named instanceof Input input && input.isDerived()
                                    ? ("= " + input.formula() + "\n" + named.note()).strip()
                                    : named.note();
            OverrideMark mark = OverrideMark.within(state, place);
            tip = (describe(mark) + "\n" + tip).strip();
            lines.add(
                    0,
                    new OutlineLine(
                            key,
                            place,
                            null,
                            named.label(),
                            named instanceof Profile profile ? detail(profile, place) : detail(named),
                            indent,
                            ListLine.Fold.of(children > 0, unfolded),
                            swatch,
                            selected.contains(place),
                            NewEntries.isMuted(named),
                            problem == null ? null : problem.severity(),
                            result,
                            mark,
                            named.label().length() > LONG_NAME ? (named.label() + "\n" + tip).strip() : tip));
        }
        return lines;
    }

    private String describe(OverrideMark mark) {
        String who = mark == OverrideMark.OWN
                ? state.overrides().name()
                : state.isEditingProfile() ? "A base of " + state.overrides().name() : "A profile";
        return mark == OverrideMark.NONE ? "" : who + " overrides something here.";
    }

    private String detail(Profile profile, Place place) {
        return place.index() == state.editedProfile()
                ? "being edited"
                : profile.base() == null ? "" : "from " + profile.base();
    }

    private boolean matches(Named named) {
        return query.isEmpty()
                || Controls.matches(named.label(), query)
                || Controls.matches(named.note(), query)
                || Controls.matches(named.folder(), query)
                || (named instanceof Input input && input.formula() != null && Controls.matches(input.formula(), query))
                || (named instanceof Consideration consideration
                        && Controls.matches(consideration.expression().label(), query));
    }

    private static String detail(Named named) {
        if (NewEntries.isMuted(named)) {
            return "muted";
        }
        if (named instanceof Task task) {
            return task.body().kind() == TaskKind.SIMPLE
                    ? ""
                    : task.body().kind().word();
        }
        if (named instanceof Group group) {
            return group.name().isBlank() ? "" : group.combiner().word();
        }
        if (named instanceof Input input) {
            return input.isDerived() ? "formula" : input.type().word();
        }
        return named instanceof Use ? "shared" : "";
    }
}
