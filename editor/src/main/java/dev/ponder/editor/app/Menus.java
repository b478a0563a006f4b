package dev.ponder.editor.app;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.SystemInfo;
import dev.ponder.editor.chart.Theme;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Settings;
import dev.ponder.samples.Sample;
import dev.ponder.text.Decimals;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.ButtonGroup;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;

/** Builds the menu bar and the pop-up menus from the commands. */
final class Menus {
    static final String THEME = "theme";
    static final String PERIOD = "period";
    private static final List<Command> ADDING =
            List.of(Command.ADD_GOAL, Command.ADD_STEP, Command.ADD_CONSIDERATION, Command.ADD_SUBGROUP);
    private static final List<Command> ADDING_MORE = List.of(
            Command.ADD_INPUT,
            Command.ADD_TARGET_INPUT,
            Command.ADD_FORMULA,
            Command.ADD_PROFILE,
            Command.KEEP_SCENARIO);
    private static final List<Command> CLIPBOARD =
            List.of(Command.CUT, Command.COPY, Command.PASTE, Command.DUPLICATE, Command.DELETE);
    private static final List<Command> ARRANGING = List.of(
            Command.RENAME,
            Command.MOVE_UP,
            Command.MOVE_DOWN,
            Command.FILE_IN_FOLDER,
            Command.MUTE,
            Command.SHARE,
            Command.UNSHARE,
            Command.DEMOTE);

    private final CommandActions actions;

    Menus(CommandActions actions) {
        this.actions = actions;
    }

    JPopupMenu additions() {
        JPopupMenu menu = filled(new JPopupMenu(), List.of(ADDING, ADDING_MORE));
        menu.add(rareAdditions());
        return menu;
    }

    private JMenu rareAdditions() {
        return menu("More", 'M', List.of(List.of(Command.ADD_KIND, Command.ADD_TRAIT, Command.KEEP_VARIANT)));
    }

    JPopupMenu recordings() {
        return filled(
                new JPopupMenu(),
                List.of(List.of(Command.RECORD_AGENT, Command.RECORD_ALL), List.of(Command.SAVE_MINUTES)));
    }

    JPopupMenu forRow() {
        return filled(
                new JPopupMenu(),
                List.of(
                        List.of(Command.ADD_CONSIDERATION, Command.ADD_SUBGROUP),
                        CLIPBOARD,
                        ARRANGING,
                        List.of(Command.FIND_USES, Command.WHY_NOT, Command.FIT_SELECTION)));
    }

    JMenuBar bar(Settings settings, LiveLink liveLink, Consumer<Path> open, Consumer<Sample> run) {
        JMenu file = menu(
                "File",
                'F',
                List.of(
                        List.of(Command.NEW, Command.OPEN),
                        List.of(Command.SAVE, Command.SAVE_AS, Command.EXPORT, Command.PROGRAM_AT_SAVE),
                        List.of(Command.IMPORT_SCENARIOS, Command.EXPORT_RESULTS, Command.EXPORT_RESULTS_SEMICOLONS),
                        List.of(Command.COPY_PLOT, Command.SAVE_PLOT),
                        List.of(Command.OPEN_RECORDING, Command.CLOSE_RECORDING),
                        SystemInfo.isMacOS ? List.of(Command.CLOSE) : List.of(Command.CLOSE, Command.QUIT)));
        file.insert(
                menu(
                        "Show Changes",
                        'P',
                        List.of(List.of(Command.COMPARE_SAVED, Command.COMPARE_FILE, Command.COMPARE_REVISION))),
                6);
        file.insert(recentFiles(file, settings, open), 2);
        JMenu add = menu("Add", 'A', List.of(ADDING, ADDING_MORE, List.of(Command.EXPECT_WINNER, Command.EXPECT_PLAN)));
        add.insert(rareAdditions(), ADDING.size() + 1 + ADDING_MORE.size());
        JMenu view = menu(
                "View",
                'V',
                List.of(
                        List.of(
                                Command.GO_OUTLINE,
                                Command.GO_PAGE,
                                Command.GO_SITUATION,
                                Command.GO_RANKING,
                                Command.WHY_NOT),
                        List.of(
                                Command.OVERVIEW,
                                Command.MAP,
                                Command.MAP_BESIDE,
                                Command.PLAN,
                                Command.SIMULATE,
                                Command.GRIDS),
                        List.of(Command.PROBLEMS, Command.TIMELINE, Command.CROWD, Command.EVENTS, Command.REPLAY)));
        view.addSeparator();
        addChoices(
                view,
                List.of(Theme.values()),
                theme -> NewEntries.capitalised(theme.name().toLowerCase(Locale.ROOT)) + " Theme",
                FlatLaf.isLafDark() ? Theme.DARK : Theme.LIGHT,
                theme -> {
                    settings.put(THEME, theme.name());
                    theme.apply();
                });
        JMenu live = menu(
                "Live",
                'L',
                List.of(
                        List.of(Command.ATTACH, Command.DETACH, Command.SHOW_WORLD),
                        List.of(Command.SEND_DESIGN, Command.SEND_EDITS),
                        List.of(Command.PAUSE, Command.STEP, Command.NOW),
                        List.of(Command.FORCE, Command.LET_GO),
                        List.of(
                                Command.RECORD_AGENT,
                                Command.RECORD_ALL,
                                Command.STOP_RECORDING,
                                Command.SAVE_MINUTES)));
        JMenu samples = new JMenu("Run a Sample");
        Arrays.stream(Sample.values())
                .forEach(sample -> samples.add(Controls.menuItem(sample.title(), () -> run.accept(sample))));
        JMenu rates = new JMenu("Refresh Every");
        addChoices(
                rates,
                List.of(16, 100, 250, 500, 1000, 2000, 5000),
                period -> period < 100 ? "Frame, up to 60 a second" : Decimals.exact(period / 1000.0) + " s",
                liveLink.period(),
                period -> {
                    settings.put(PERIOD, period);
                    liveLink.setPeriod(period);
                });
        live.addSeparator();
        live.add(samples);
        live.add(rates);
        JMenuBar bar = new JMenuBar();
        Stream.of(
                        file,
                        menu(
                                "Edit",
                                'E',
                                List.of(
                                        List.of(Command.UNDO, Command.REDO),
                                        CLIPBOARD,
                                        ARRANGING,
                                        List.of(Command.FIND, Command.GO_ANYWHERE, Command.FIND_USES),
                                        List.of(Command.FIT, Command.FIT_SELECTION))),
                        add,
                        view,
                        live,
                        menu("Help", 'H', List.of(List.of(Command.KEYS, Command.ABOUT))))
                .forEach(bar::add);
        return bar;
    }

    private static JMenu recentFiles(JMenu parent, Settings settings, Consumer<Path> open) {
        JMenu recent = new JMenu("Open Recent");
        parent.getModel().addChangeListener(event -> {
            recent.removeAll();
            settings.recentFiles()
                    .forEach(path -> recent.add(Controls.menuItem(path.toString(), () -> open.accept(path))));
            recent.setEnabled(recent.getItemCount() > 0);
        });
        return recent;
    }

    private static <T> void addChoices(
            JMenu menu, List<T> choices, Function<T, String> label, T chosen, Consumer<T> choose) {
        ButtonGroup group = new ButtonGroup();
        for (T choice : choices) {
            JMenuItem item = Controls.named(
                    new JRadioButtonMenuItem(label.apply(choice), choice.equals(chosen)), label.apply(choice));
            item.addActionListener(event -> choose.accept(choice));
            group.add(item);
            menu.add(item);
        }
    }

    private JMenu menu(String title, char mnemonic, List<List<Command>> groups) {
        JMenu menu = new JMenu(title);
        menu.setMnemonic(mnemonic);
        filled(menu.getPopupMenu(), groups);
        return menu;
    }

    private JPopupMenu filled(JPopupMenu menu, List<List<Command>> groups) {
        for (List<Command> group : groups) {
            if (menu.getComponentCount() > 0) {
                menu.addSeparator();
            }
            for (Command command : group) {
                Action action = actions.get(command);
                JMenuItem item = action.getValue(Action.SELECTED_KEY) == null
                        ? new JMenuItem(action)
                        : new JCheckBoxMenuItem(action);
                item.setName(command.name());
                if (command == Command.DELETE) {
                    item.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(command.shortcut(), "none");
                }
                menu.add(item);
            }
        }
        return menu;
    }
}
