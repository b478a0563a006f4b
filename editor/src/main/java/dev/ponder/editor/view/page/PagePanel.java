package dev.ponder.editor.view.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.ponder.design.Consideration;
import dev.ponder.design.Design;
import dev.ponder.design.Group;
import dev.ponder.design.Input;
import dev.ponder.design.Named;
import dev.ponder.design.Place;
import dev.ponder.design.Profile;
import dev.ponder.design.Scenario;
import dev.ponder.design.TargetKind;
import dev.ponder.design.Task;
import dev.ponder.design.Trait;
import dev.ponder.design.Use;
import dev.ponder.editor.chart.ScaledGraphics;
import dev.ponder.editor.edit.StructureEdits;
import dev.ponder.editor.view.curve.CurvePage;
import dev.ponder.editor.view.grid.GridPanel;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.FocusKeeper;
import dev.ponder.editor.view.kit.Form;
import dev.ponder.editor.view.map.MapPanel;
import dev.ponder.editor.view.plan.PlanPanel;
import dev.ponder.editor.view.simulate.SimulatePanel;
import dev.ponder.editor.workspace.EditorState;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The centre of the window: the selection's page, and the Map, Plan, Simulate and Grids tabs. */
@SuppressWarnings("serial")
public final class PagePanel extends JPanel {
    /** A design of this many tasks has a tab for the grids. */
    private static final int MANY_TASKS = 8;

    private final ProfileBar profileBar;
    private final GridPanel grids;
    private final SelectionPage many;
    private static final int MIN_WIDTH_OF_ONE_ROW = 540;

    private final PageHeader header;
    private final JScrollPane body = Controls.scrolling(new JPanel());
    private final transient Map<Class<?>, Form> pages;
    private final PlanPanel plan;
    private final MapPanel map;
    private final SimulatePanel simulation;
    private final CenterPanel center;
    private final PageTabs tabs = new PageTabs(this::showTab);
    private final transient Workspace workspace;
    private transient Place shown = Place.DESIGN;
    private PageTabs.Tab tab = PageTabs.Tab.PAGE;
    private transient List<Place> shownMany = List.of();
    private boolean mapBeside;
    private @Nullable Component renamedFrom;

    /**
     * The design's page shows {@code firstSteps}, and that of several entries {@code forMany}. {@code addConsideration} opens a list of inputs under a component,
     * and runs the callback once one is added.
     */
    public PagePanel(
            Workspace workspace,
            Settings settings,
            List<Action> firstSteps,
            List<Action> forMany,
            BiConsumer<Component, Runnable> addConsideration) {
        super(new BorderLayout());
        Controls.styled(this, "canvas");
        profileBar = new ProfileBar(workspace);
        header = new PageHeader(workspace, this::leaveName);
        GroupPage groupPage =
                new GroupPage(workspace, button -> addConsideration.accept(button, this::focusName), this::focusName);
        pages = Map.of(
                Consideration.class,
                new CurvePage(workspace),
                Group.class,
                groupPage,
                Task.class,
                new StepPage(workspace),
                Input.class,
                new InputPage(workspace),
                Profile.class,
                new ProfilePage(workspace),
                TargetKind.class,
                new KindPage(workspace),
                Trait.class,
                new TraitPage(workspace),
                Scenario.class,
                new ScenarioPage(workspace),
                Design.class,
                new DesignPage(workspace, firstSteps),
                Use.class,
                new MissingSharedPage(workspace));
        plan = new PlanPanel(workspace, () -> showTab(PageTabs.Tab.PAGE), () -> show(workspace.now()));
        map = new MapPanel(workspace, settings, this::keepMapBeside);
        simulation = new SimulatePanel(workspace);
        many = new SelectionPage(workspace, forMany);
        grids = new GridPanel(workspace, place -> {
            workspace.select(place);
            showTab(PageTabs.Tab.PAGE);
            focusBody();
        });
        center = new CenterPanel(settings, body, plan, map, Controls.scrolling(simulation), grids);
        JPanel top = Controls.panel("insets 0, gap 0, fillx", "[0:0,grow,fill][]", "[top]");
        top.add(header);
        top.add(map.header());
        top.add(grids.header());
        top.add(tabs);
        JPanel north = Controls.panel("insets 0, gap 0, fillx, wrap", "[0:0,grow,fill]", "");
        north.add(profileBar);
        north.add(top);
        north.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                // In a narrow window the tabs would leave the name no room, so they get a row above it.
                boolean narrow = ScaledGraphics.unscaled(north.getWidth()) < MIN_WIDTH_OF_ONE_ROW;
                if (narrow != (tabs.getParent() == north)) {
                    (narrow ? north : top).add(tabs, narrow ? 1 : -1);
                    north.revalidate();
                }
            }
        });
        add(north, BorderLayout.NORTH);
        add(center);
        this.workspace = workspace;
        workspace.listen(this::show);
    }

    /** Focuses the name of something new. Enter then goes on to its first control. */
    public void focusName() {
        renamedFrom = null;
        showHeader();
        header.focus(PageHeader.NAME);
    }

    /** Focuses the name. Enter then goes back to where the focus is now. */
    public void rename() {
        Component from = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        focusName();
        renamedFrom = from;
    }

    private void leaveName() {
        if (renamedFrom == null || !renamedFrom.isShowing() || !renamedFrom.requestFocusInWindow()) {
            focusBody();
        }
        renamedFrom = null;
    }

    /** Focuses the name, with only its end selected. */
    public void selectNameFrom(int start) {
        showHeader();
        if (header.focus(PageHeader.NAME) instanceof JTextField name) {
            name.select(start, name.getText().length());
        }
    }

    public void focusBody() {
        if (tab == PageTabs.Tab.MAP) {
            map.focusPlot();
        } else if (tab == PageTabs.Tab.GRIDS) {
            grids.focusTable();
        } else {
            FocusKeeper.controlsIn(tab == PageTabs.Tab.PLAN ? plan : body.isVisible() ? body : simulation)
                    .filter(control -> !(control instanceof JTextArea))
                    .findFirst()
                    .ifPresent(Component::requestFocusInWindow);
        }
    }

    public void togglePlan() {
        showTab(tab == PageTabs.Tab.PLAN ? PageTabs.Tab.PAGE : PageTabs.Tab.PLAN);
        focusBody();
    }

    public void toggleGrids() {
        showTab(tab == PageTabs.Tab.GRIDS ? PageTabs.Tab.PAGE : PageTabs.Tab.GRIDS);
        focusBody();
    }

    /** Shows the selection's page, unless it is in view, and focuses it. */
    public void showSelection() {
        if (!body.isVisible() && tab != PageTabs.Tab.SIMULATE) {
            showTab(PageTabs.Tab.PAGE);
        }
        focusBody();
    }

    public void toggleSimulation() {
        showSimulation(tab != PageTabs.Tab.SIMULATE);
    }

    public void showSimulation(boolean wanted) {
        showTab(wanted ? PageTabs.Tab.SIMULATE : PageTabs.Tab.PAGE);
        focusBody();
    }

    public void toggleMap() {
        showTab(tab == PageTabs.Tab.MAP ? PageTabs.Tab.PAGE : PageTabs.Tab.MAP);
        focusBody();
    }

    public void toggleMapBeside() {
        keepMapBeside(!mapBeside || tab != PageTabs.Tab.PAGE);
    }

    private void keepMapBeside(boolean kept) {
        mapBeside = kept;
        showTab(PageTabs.Tab.PAGE);
        focusBody();
    }

    private void showHeader() {
        if (!header.isVisible()) {
            showTab(PageTabs.Tab.PAGE);
        }
    }

    private void showTab(PageTabs.Tab wanted) {
        workspace.commitPendingEdit();
        tab = wanted;
        show(workspace.now());
    }

    /** Returns the component under which pop-up lists open. */
    public Component top() {
        return header.getParent();
    }

    public void showUses() {
        header.showUses(top());
    }

    private void show(EditorState state) {
        Place place = StructureEdits.resolve(state.catalog(), state.selection());
        Named entry =
                requireNonNullElse(state.design().member(place), state.design().at(place));
        Form page = state.hasManySelected() ? many : requireNonNull(pages.get(entry.getClass()));
        // Selecting a task or a scenario updates the plan or the map. Selecting anything else opens its page.
        // The simulation stays, so that it shows what an edit does.
        if (!place.equals(shown)
                && tab != PageTabs.Tab.SIMULATE
                && !(state.selected() instanceof Task)
                && !(state.selected() instanceof Scenario)) {
            mapBeside |= tab == PageTabs.Tab.MAP && page instanceof CurvePage;
            tab = PageTabs.Tab.PAGE;
        }
        if (state.hasManySelected() && !state.selections().equals(shownMany) && tab != PageTabs.Tab.SIMULATE) {
            tab = PageTabs.Tab.PAGE;
        }
        shownMany = state.selections();
        tabs.mark(tab, page instanceof CurvePage, state.design().tasks().size() >= MANY_TASKS);
        grids.present(tab == PageTabs.Tab.GRIDS);
        plan.setVisible(tab == PageTabs.Tab.PLAN);
        boolean simulates = tab == PageTabs.Tab.SIMULATE;
        boolean alone = page instanceof ScenarioPage || page instanceof DesignPage;

        simulation.present(simulates && state.document() != null, alone);
        center.show(
                tab == PageTabs.Tab.PAGE || (simulates && !alone) || (tab == PageTabs.Tab.PLAN && plan.wantsPage()),
                simulates);
        header.setVisible(tab != PageTabs.Tab.MAP && tab != PageTabs.Tab.GRIDS);
        map.present(tab == PageTabs.Tab.MAP, mapBeside && tab == PageTabs.Tab.PAGE);
        if (tab == PageTabs.Tab.PLAN) {
            plan.refresh();
        }
        profileBar.refresh();
        if (tab == PageTabs.Tab.GRIDS) {
            // Nothing of the page shows. Without its view, no field of it can hold a place that has gone.
            body.setViewportView(null);
            shown = place;
            return;
        }
        header.refresh();
        page.refresh();
        if (body.getViewport().getView() != page) {
            boolean hadFocus = body.isAncestorOf(
                    KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
            body.setViewportView(page);
            if (hadFocus) {
                focusBody();
            }
        }
        if (!place.equals(shown)) {
            body.getViewport().setViewPosition(new Point());
        }
        shown = place;
    }

    /** Hidden pages are not in the component tree, so a change of theme must be passed to them. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (pages != null) {
            Stream.concat(pages.values().stream(), Stream.of(many))
                    .filter(page -> page.getParent() == null)
                    .forEach(SwingUtilities::updateComponentTreeUI);
        }
    }
}
