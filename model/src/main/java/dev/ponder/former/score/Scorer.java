package dev.ponder.former.score;

import dev.ponder.design.Appeal;
import dev.ponder.design.Catalog;
import dev.ponder.design.Design;
import dev.ponder.design.DesignCheck;
import dev.ponder.design.Input;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Section;
import dev.ponder.design.Task;
import dev.ponder.situation.Situation;
import dev.ponder.text.Names;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A design, checked and compiled. It is immutable, so agents and threads share one. A design with errors compiles too:
 * its broken goals never win, and the others rank as usual.
 */
public final class Scorer {
    private final Catalog catalog;
    private final DesignCheck check;
    private final Layout layout;
    private final Lineup allGoals;
    private final Lineup[] goalsByProfile;

    public Scorer(Design design) {
        catalog = new Catalog(design);
        check = DesignCheck.of(catalog);
        layout = new Layout(catalog);
        TermCompiler compiler = new TermCompiler(catalog, layout);
        List<Goal> goals = new ArrayList<>();
        for (int i = 0; i < design.tasks().size(); i++) {
            Task task = design.tasks().get(i);
            if (task.score() != null && !task.appeal().muted()) {
                GroupTerm group = check.brokenGoals().contains(i)
                        ? null
                        : compiler.group(task.score(), new Place(Section.TASK, i));
                goals.add(new Goal(i, task.name(), task.appeal(), group, kinds(task.appeal()), 1));
            }
        }
        allGoals = new Lineup(goals);
        goalsByProfile = design.profiles().stream().map(this::goalsOf).toArray(Lineup[]::new);
    }

    public Design design() {
        return catalog.design();
    }

    public Catalog catalog() {
        return catalog;
    }

    public DesignCheck check() {
        return check;
    }

    public Layout layout() {
        return layout;
    }

    public Ranking rank(Situation situation) {
        return rank(Scene.of(this, situation));
    }

    public Ranking rank(Scene scene) {
        return rank(scene, true);
    }

    /** Ranks in a fraction of the time, with rows that have no {@link Row#group}. */
    public Ranking rankUnexplained(Scene scene) {
        return rank(scene, false);
    }

    private Ranking rank(Scene scene, boolean explained) {
        List<Row> rows = new ArrayList<>();
        for (Goal goal : goals(scene).goals()) {
            int before = rows.size();
            if (goal.isTargeted() && goal.group() != null) {
                scene.targets().stream()
                        .filter(goal::takes)
                        .forEach(target -> rows.add(goal.row(scene, target, explained)));
            }
            if (rows.size() == before) {
                rows.add(goal.row(scene, null, explained));
            }
        }
        rows.sort(Ranking.ORDER);
        return new Ranking(rows);
    }

    /** Finds the ranking's winner without looking up a name or allocating, and returns whether there is one. */
    public boolean decide(Scene scene, Decision winner) {
        return goals(scene).decide(scene, winner);
    }

    /** Returns a shorter lineup, which has the same winner for as long as nothing in the scene changes but those inputs. */
    public Lineup shortlist(Scene scene, Set<Input> changing) {
        return goals(scene).whileOnlyChanging(changing, scene);
    }

    /** Returns the goals of the scene's profile, in file order. */
    public List<Goal> goalsIn(Scene scene) {
        return goals(scene).goals();
    }

    private Lineup goals(Scene scene) {
        return scene.profile() == Scene.NONE ? allGoals : goalsByProfile[scene.profile()];
    }

    private @Nullable BitSet kinds(Appeal appeal) {
        if (appeal.takesAnyKind()) {
            return null;
        }
        BitSet kinds = new BitSet();
        appeal.targets().forEach(kind -> kinds.set(layout.kindIndex(kind)));
        return kinds;
    }

    private Lineup goalsOf(Profile profile) {
        Set<String> listed = profile.tasks() == null
                ? null
                : profile.tasks().stream().map(Names::key).collect(Collectors.toSet());
        Map<String, Double> multipliers = new HashMap<>();
        profile.multipliers().forEach((goal, factor) -> multipliers.put(Names.key(goal), Math.max(0, factor)));
        return new Lineup(allGoals.goals().stream()
                .filter(goal -> listed == null || listed.contains(Names.key(goal.name())))
                .map(goal -> goal.withMultiplier(multipliers.getOrDefault(Names.key(goal.name()), 1.0)))
                .toList());
    }
}
