package dev.ponder.editor.app;

import static java.util.Objects.requireNonNull;

import dev.ponder.design.Place;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.drawer.ReplayPanel;
import dev.ponder.editor.view.kit.FocusKeeper;
import dev.ponder.editor.view.outline.OutlinePanel;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.view.ranking.RankingPanel;
import dev.ponder.editor.view.situation.SituationPanel;
import dev.ponder.editor.view.timeline.BreakpointPanel;
import dev.ponder.editor.view.timeline.CrowdPanel;
import dev.ponder.editor.view.timeline.EventsPanel;
import dev.ponder.editor.view.timeline.TimelinePanel;
import dev.ponder.editor.workspace.Breakpoints;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Creates the panels that show an open design, and installs the commands that move the focus between them. */
final class DesignPanels {
    private final Workspace workspace;
    private final CommandActions actions;
    private final Settings settings;
    private final LiveLink liveLink;
    private final DebugCommands debugCommands;
    private final FitCommands fitCommands;
    private final SituationPanel situation;
    private @Nullable PagePanel page;

    DesignPanels(
            Workspace workspace,
            CommandActions actions,
            Settings settings,
            LiveLink liveLink,
            DebugCommands debugCommands,
            FitCommands fitCommands) {
        this.workspace = workspace;
        this.actions = actions;
        this.settings = settings;
        this.liveLink = liveLink;
        this.debugCommands = debugCommands;
        this.fitCommands = fitCommands;
        situation = new SituationPanel(
                workspace,
                liveLink,
                debugCommands.gameCommands(),
                settings,
                () -> actions.run(Command.OPEN_RECORDING),
                () -> actions.run(Command.FIT),
                () -> actions.run(Command.KEEP_SCENARIO),
                () -> actions.run(Command.KEEP_VARIANT));
    }

    void focusAddress() {
        situation.focusAddress();
    }

    void showSimulation() {
        requireNonNull(page).showSimulation(true);
    }

    JComponent arrange(WindowLayout layout, Menus menus, EditCommands editCommands, CompareCommands compareCommands) {
        OutlinePanel outline = new OutlinePanel(workspace, menus.additions(), menus.forRow());
        AddCommands addCommands = new AddCommands(workspace);
        page = new PagePanel(
                workspace,
                settings,
                actions.get(Command.ADD_INPUT, Command.ADD_GOAL, Command.ATTACH),
                actions.get(Command.MUTE, Command.MOVE_UP, Command.MOVE_DOWN, Command.DELETE),
                addCommands::addConsideration);

        RankingPanel ranking = new RankingPanel(workspace, debugCommands.gameCommands());
        addCommands.install(actions, page);
        editCommands.install(actions, page, outline.rows());
        actions.whenOpen(Command.FIND, outline::focusSearch);
        actions.whenOpen(Command.GO_OUTLINE, outline.rows()::requestFocusInWindow);
        actions.whenOpen(Command.GO_PAGE, page::focusBody);
        actions.whenOpen(Command.GO_SITUATION, situation::focusChooser);
        actions.whenOpen(Command.GO_RANKING, ranking.rows()::requestFocusInWindow);
        actions.whenOpen(Command.MAP, page::toggleMap);
        actions.whenOpen(Command.MAP_BESIDE, page::toggleMapBeside);
        actions.when(Command.WHY_NOT, RankingPanel::canExplain, ranking::explainSelection);
        actions.whenOpen(Command.PLAN, page::togglePlan);
        actions.whenOpen(Command.SIMULATE, page::toggleSimulation);
        actions.whenOpen(Command.GRIDS, page::toggleGrids);
        actions.whenOpen(Command.OVERVIEW, () -> workspace.select(Place.DESIGN));

        JPanel centre = new JPanel(new BorderLayout());
        centre.add(page);
        Drawer drawer = drawer(menus, compareCommands.tab());
        compareCommands.install(actions, drawer, page.top());
        centre.add(drawer, BorderLayout.SOUTH);
        JComponent whole = layout.arrange(outline, centre, situation, ranking);
        FocusKeeper.watch(whole);
        return whole;
    }

    private Drawer drawer(Menus menus, Drawer.Tab changes) {
        Predicate<EditorState> hasFrames = state -> state.preview().hasDebugSource();
        Map<Command, Drawer.Tab> tabs = new LinkedHashMap<>();
        Breakpoints breakpoints = new Breakpoints(workspace, liveLink);
        TimelinePanel timeline = new TimelinePanel(workspace, breakpoints);
        tabs.put(Command.TIMELINE, new Drawer.Tab("Timeline", timeline, hasFrames));
        tabs.put(
                Command.CROWD,
                new Drawer.Tab(
                        "Crowd",
                        new CrowdPanel(workspace, liveLink, breakpoints, timeline),
                        state -> state.preview().frameHistory().agents().size() > 1));
        tabs.put(
                Command.EVENTS,
                new Drawer.Tab(
                        "Events",
                        new EventsPanel(workspace, new BreakpointPanel(workspace, liveLink, breakpoints)),
                        hasFrames));
        tabs.put(Command.REPLAY, new Drawer.Tab("Replay", new ReplayPanel(workspace, liveLink), hasFrames));
        CheckController checks = new CheckController(workspace);
        tabs.put(Command.PROBLEMS, checks.tab());
        Drawer drawer = new Drawer(
                workspace,
                settings,
                Stream.concat(Stream.of(fitCommands.tab(), changes), tabs.values().stream())
                        .toList(),
                debugCommands.buttons(menus));
        tabs.forEach((command, tab) -> actions.when(command, tab.wanted(), () -> drawer.goTo(tab.body())));
        actions.whenOpen(Command.PROBLEMS, () -> checks.toggle(drawer));
        fitCommands.install(drawer);
        return drawer;
    }
}
