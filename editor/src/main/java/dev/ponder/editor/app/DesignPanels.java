package dev.ponder.editor.app;

import dev.ponder.design.Place;
import dev.ponder.editor.view.drawer.Drawer;
import dev.ponder.editor.view.drawer.ReplayPanel;
import dev.ponder.editor.view.kit.FocusKeeper;
import dev.ponder.editor.view.outline.OutlinePanel;
import dev.ponder.editor.view.page.PagePanel;
import dev.ponder.editor.view.ranking.RankingPanel;
import dev.ponder.editor.view.situation.SituationPanel;
import dev.ponder.editor.view.timeline.EventsPanel;
import dev.ponder.editor.view.timeline.TimelinePanel;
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

/** Creates the panels that show an open design, and installs the commands that move the focus between them. */
final class DesignPanels {
    private final Workspace workspace;
    private final CommandActions actions;
    private final Settings settings;
    private final LiveLink attachment;
    private final DebugCommands debugging;
    private final FitCommands fitting;
    private final SituationPanel situation;

    DesignPanels(
            Workspace workspace,
            CommandActions actions,
            Settings settings,
            LiveLink attachment,
            DebugCommands debugging,
            FitCommands fitting) {
        this.workspace = workspace;
        this.actions = actions;
        this.settings = settings;
        this.attachment = attachment;
        this.debugging = debugging;
        this.fitting = fitting;
        situation = new SituationPanel(
                workspace,
                attachment,
                debugging.remote(),
                settings,
                () -> actions.run(Command.OPEN_RECORDING),
                () -> actions.run(Command.FIT),
                () -> actions.run(Command.KEEP_SCENARIO));
    }

    void focusAddress() {
        situation.focusAddress();
    }

    JComponent arrange(WindowLayout layout, Menus menus, EditCommands editing) {
        OutlinePanel outline = new OutlinePanel(workspace, menus.additions(), menus.forRow());
        AddCommands adding = new AddCommands(workspace);
        PagePanel page = new PagePanel(
                workspace,
                settings,
                actions.get(Command.ADD_INPUT, Command.ADD_GOAL, Command.ATTACH),
                adding::addConsideration);
        RankingPanel ranking = new RankingPanel(workspace, debugging.remote());
        adding.install(actions, page);
        editing.install(actions, page, outline.rows());
        actions.whenOpen(Command.FIND, outline::focusSearch);
        actions.whenOpen(Command.GO_OUTLINE, outline.rows()::requestFocusInWindow);
        actions.whenOpen(Command.GO_PAGE, page::focusBody);
        actions.whenOpen(Command.GO_SITUATION, situation::focusChooser);
        actions.whenOpen(Command.GO_RANKING, ranking.rows()::requestFocusInWindow);
        actions.whenOpen(Command.MAP, page::toggleMap);
        actions.whenOpen(Command.MAP_BESIDE, page::toggleMapBeside);
        actions.when(Command.WHY_NOT, RankingPanel::canExplain, ranking::explainSelection);
        actions.whenOpen(Command.PLAN, page::togglePlan);
        actions.whenOpen(Command.OVERVIEW, () -> workspace.select(Place.DESIGN));

        JPanel centre = new JPanel(new BorderLayout());
        centre.add(page);
        centre.add(drawer(menus), BorderLayout.SOUTH);
        JComponent whole = layout.arrange(outline, centre, situation, ranking);
        FocusKeeper.watch(whole);
        return whole;
    }

    private Drawer drawer(Menus menus) {
        Predicate<EditorState> filmed = work -> work.preview().hasDebugSource();
        Map<Command, Drawer.Tab> tabs = new LinkedHashMap<>();
        tabs.put(Command.TIMELINE, new Drawer.Tab("Timeline", new TimelinePanel(workspace), filmed));
        tabs.put(Command.EVENTS, new Drawer.Tab("Events", new EventsPanel(workspace), filmed));
        tabs.put(Command.REPLAY, new Drawer.Tab("Replay", new ReplayPanel(workspace, attachment), filmed));
        CheckController checking = new CheckController(workspace);
        tabs.put(Command.PROBLEMS, checking.tab());
        Drawer drawer = new Drawer(
                workspace,
                settings,
                Stream.concat(Stream.of(fitting.tab()), tabs.values().stream()).toList(),
                debugging.buttons(menus));
        tabs.forEach((command, tab) -> actions.when(command, tab.wanted(), () -> drawer.goTo(tab.body())));
        actions.whenOpen(Command.PROBLEMS, () -> checking.toggle(drawer));
        fitting.install(drawer);
        return drawer;
    }
}
