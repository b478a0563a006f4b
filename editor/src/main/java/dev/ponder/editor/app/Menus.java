package dev.ponder.editor.app;

import static dev.ponder.editor.app.Command.ABOUT;
import static dev.ponder.editor.app.Command.ADD_CONSIDERATION;
import static dev.ponder.editor.app.Command.ADD_GOAL;
import static dev.ponder.editor.app.Command.ADD_INPUT;
import static dev.ponder.editor.app.Command.ADD_PROFILE;
import static dev.ponder.editor.app.Command.ADD_STEP;
import static dev.ponder.editor.app.Command.ADD_SUBGROUP;
import static dev.ponder.editor.app.Command.ADD_TARGET_INPUT;
import static dev.ponder.editor.app.Command.ATTACH;
import static dev.ponder.editor.app.Command.CLOSE;
import static dev.ponder.editor.app.Command.COPY;
import static dev.ponder.editor.app.Command.CUT;
import static dev.ponder.editor.app.Command.DELETE;
import static dev.ponder.editor.app.Command.DEMOTE;
import static dev.ponder.editor.app.Command.DETACH;
import static dev.ponder.editor.app.Command.DUPLICATE;
import static dev.ponder.editor.app.Command.FIND;
import static dev.ponder.editor.app.Command.FIND_USES;
import static dev.ponder.editor.app.Command.GO_OUTLINE;
import static dev.ponder.editor.app.Command.GO_PAGE;
import static dev.ponder.editor.app.Command.GO_RANKING;
import static dev.ponder.editor.app.Command.GO_SITUATION;
import static dev.ponder.editor.app.Command.KEEP_SCENARIO;
import static dev.ponder.editor.app.Command.KEYS;
import static dev.ponder.editor.app.Command.MOVE_DOWN;
import static dev.ponder.editor.app.Command.MOVE_UP;
import static dev.ponder.editor.app.Command.MUTE;
import static dev.ponder.editor.app.Command.NEW;
import static dev.ponder.editor.app.Command.OPEN;
import static dev.ponder.editor.app.Command.OVERVIEW;
import static dev.ponder.editor.app.Command.PASTE;
import static dev.ponder.editor.app.Command.PLAN;
import static dev.ponder.editor.app.Command.PROBLEMS;
import static dev.ponder.editor.app.Command.QUIT;
import static dev.ponder.editor.app.Command.REDO;
import static dev.ponder.editor.app.Command.RENAME;
import static dev.ponder.editor.app.Command.SAVE;
import static dev.ponder.editor.app.Command.SAVE_AS;
import static dev.ponder.editor.app.Command.SHARE;
import static dev.ponder.editor.app.Command.UNDO;
import static dev.ponder.editor.app.Command.UNSHARE;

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
    private static final List<Command> ADDING = List.of(ADD_GOAL, ADD_STEP, ADD_CONSIDERATION, ADD_SUBGROUP);
    private static final List<Command> ADDING_MORE = List.of(ADD_INPUT, ADD_TARGET_INPUT, ADD_PROFILE, KEEP_SCENARIO);
    private static final List<Command> CLIPBOARD = List.of(CUT, COPY, PASTE, DUPLICATE, DELETE);
    private static final List<Command> ARRANGING = List.of(RENAME, MOVE_UP, MOVE_DOWN, MUTE, SHARE, UNSHARE, DEMOTE);

    private final CommandActions actions;

    Menus(CommandActions actions) {
        this.actions = actions;
    }

    JPopupMenu additions() {
        return filled(new JPopupMenu(), List.of(ADDING, ADDING_MORE));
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
                        List.of(ADD_CONSIDERATION, ADD_SUBGROUP),
                        CLIPBOARD,
                        ARRANGING,
                        List.of(FIND_USES, Command.WHY_NOT, Command.FIT_SELECTION)));
    }

    JMenuBar bar(Settings settings, LiveLink attachment, Consumer<Path> open, Consumer<Sample> run) {
        JMenu file = menu(
                "File",
                'F',
                List.of(
                        List.of(NEW, OPEN),
                        List.of(SAVE, SAVE_AS, Command.EXPORT),
                        List.of(Command.IMPORT_SCENARIOS, Command.EXPORT_RESULTS, Command.EXPORT_RESULTS_SEMICOLONS),
                        List.of(Command.COPY_PLOT, Command.SAVE_PLOT),
                        List.of(Command.OPEN_RECORDING, Command.CLOSE_RECORDING),
                        SystemInfo.isMacOS ? List.of(CLOSE) : List.of(CLOSE, QUIT)));
        file.insert(recentFiles(file, settings, open), 2);
        JMenu view = menu(
                "View",
                'V',
                List.of(
                        List.of(GO_OUTLINE, GO_PAGE, GO_SITUATION, GO_RANKING, Command.WHY_NOT),
                        List.of(OVERVIEW, Command.MAP, Command.MAP_BESIDE, PLAN),
                        List.of(PROBLEMS, Command.TIMELINE, Command.EVENTS, Command.REPLAY)));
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
                        List.of(ATTACH, DETACH, Command.SHOW_WORLD),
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
                attachment.period(),
                period -> {
                    settings.put(PERIOD, period);
                    attachment.setPeriod(period);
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
                                        List.of(UNDO, REDO),
                                        CLIPBOARD,
                                        ARRANGING,
                                        List.of(FIND, FIND_USES),
                                        List.of(Command.FIT, Command.FIT_SELECTION))),
                        menu(
                                "Add",
                                'A',
                                List.of(ADDING, ADDING_MORE, List.of(Command.EXPECT_WINNER, Command.EXPECT_PLAN))),
                        view,
                        live,
                        menu("Help", 'H', List.of(List.of(KEYS, ABOUT))))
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
                if (command == DELETE) {
                    item.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(command.shortcut(), "none");
                }
                menu.add(item);
            }
        }
        return menu;
    }
}
