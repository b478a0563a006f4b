package dev.ponder.editor.app;

import com.formdev.flatlaf.util.SystemInfo;
import dev.ponder.samples.window.EditorChannel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/**
 * The window's commands, each with its label and shortcut. "mod" is Command on a Mac and Ctrl elsewhere. A second shortcut
 * replaces the first on a Mac, where function keys need fn.
 */
enum Command {
    NEW("New", "mod N"),
    OPEN("Open…", "mod O"),
    OPEN_RECORDING("Open Recording…", ""),
    CLOSE_RECORDING("Close Recording", ""),
    SAVE("Save", "mod S"),
    SAVE_AS("Save As…", "mod shift S"),
    PROGRAM_AT_SAVE("Write Program at Each Save", ""),
    EXPORT("Export…", ""),
    IMPORT_SCENARIOS("Import Scenarios…", ""),
    EXPORT_RESULTS("Export Scenario Results…", ""),
    EXPORT_RESULTS_SEMICOLONS("Export Scenario Results with Semicolons…", ""),
    COPY_PLOT("Copy Plot", "mod shift C"),
    SAVE_PLOT("Save Plot as PNG…", ""),
    CLOSE("Close", "mod W"),
    QUIT("Quit", "mod Q"),
    UNDO("Undo", "mod Z"),
    REDO("Redo", SystemInfo.isWindows ? "mod Y" : "mod shift Z"),
    CUT("Cut", "mod X"),
    COPY("Copy", "mod C"),
    PASTE("Paste", "mod V"),
    DUPLICATE("Duplicate", "mod D"),
    RENAME("Rename", "F2", "mod ENTER"),
    DELETE("Delete", "DELETE", "BACK_SPACE"),
    MOVE_UP("Move Up", "alt shift UP"),
    MOVE_DOWN("Move Down", "alt shift DOWN"),
    MUTE("Mute", "mod shift M"),
    SHARE("Share", ""),
    UNSHARE("Make Own Copy", ""),
    DEMOTE("Make It Only a Step", ""),
    FIND("Search", "mod F"),
    GO_ANYWHERE("Go to Anything…", "mod shift N"),
    FILE_IN_FOLDER("Move to Folder…", ""),
    COMPARE_SAVED("From the Saved File", "mod shift D"),
    COMPARE_FILE("From Another File…", ""),
    COMPARE_REVISION("From a Git Revision…", ""),
    GRIDS("Show or Hide the Grids", "mod shift B"),
    FIND_USES("Find Uses", "mod U"),
    FIT("Fit to the Scenarios", "F4", "mod alt T"),
    FIT_SELECTION("Fit Only the Selection", "shift F4", "mod alt shift T"),
    ADD_GOAL("Add Goal", "mod G"),
    ADD_STEP("Add Step", "mod E"),
    ADD_CONSIDERATION("Add Consideration…", "mod K"),
    ADD_SUBGROUP("Add Subgroup", "mod shift G"),
    ADD_INPUT("Add Input", "mod I"),
    ADD_TARGET_INPUT("Add Target's Input", "mod shift I"),
    ADD_FORMULA("Add Formula", ""),
    ADD_PROFILE("Add Profile", ""),
    ADD_KIND("Add Kind of Target", ""),
    ADD_TRAIT("Add Trait", ""),
    KEEP_SCENARIO("Keep as Scenario", "mod T"),
    KEEP_VARIANT("Add Scenario Based on This One", ""),
    EXPECT_WINNER("Expect Winner", "mod shift T"),
    EXPECT_PLAN("Expect This Plan", "mod shift P"),
    GO_OUTLINE("Go to Outline", "mod 1"),
    GO_PAGE("Go to Selection", "mod 2"),
    GO_SITUATION("Go to Situation", "mod 3"),
    GO_RANKING("Go to Ranking", "mod 4"),
    MAP("Show or Hide the Map", "mod M", "mod alt M"),
    MAP_BESIDE("Show or Hide the Map Beside the Curves", "mod B"),
    WHY_NOT("Why Not This Goal?", "mod shift Y"),
    PLAN("Show or Hide the Plan", "mod P"),
    SIMULATE("Show or Hide the Simulation", "mod 9", "mod alt 9"),
    PROBLEMS("Show or Hide Problems", "mod 5"),
    TIMELINE("Go to Timeline", "mod 6"),
    CROWD("Go to Crowd", "mod shift 6"),
    EVENTS("Go to Events", "mod 7"),
    REPLAY("Go to Replay", "mod 8"),
    OVERVIEW("Design Name and Note", "mod 0"),
    ATTACH("Attach to a Game…", "mod L"),
    DETACH("Detach", "mod shift L"),
    SHOW_WORLD("Show the Sample's World", EditorChannel.KEY, EditorChannel.MAC_KEY),
    SEND_DESIGN("Send Design", "F5", "mod alt S"),
    SEND_EDITS("Send Every Edit", "shift F5", "mod alt shift S"),
    PAUSE("Pause", "F7", "mod alt P"),
    STEP("Step", "F9", "mod alt O"),
    NOW("Back to Now", "mod J"),
    FORCE("Force the Selected Goal", "mod shift F"),
    LET_GO("Let Go of the Forced Goal", ""),
    RECORD_AGENT("Record This Agent…", "mod R"),
    RECORD_ALL("Record All Agents…", ""),
    STOP_RECORDING("Stop Recording", "mod shift R"),
    SAVE_MINUTES("Save the Last Minutes…", ""),
    KEYS("Mouse and Keys", "F1", "mod SLASH"),
    ABOUT("About Ponder", "");

    private final String label;
    private final String shortcut;

    private final String macShortcut;

    Command(String label, String shortcut) {
        this(label, shortcut, shortcut);
    }

    Command(String label, String shortcut, String macShortcut) {
        this.label = label;
        this.shortcut = shortcut;
        this.macShortcut = macShortcut;
    }

    String label() {
        return label;
    }

    @Nullable
    KeyStroke shortcut() {
        return shortcut(SystemInfo.isMacOS);
    }

    @Nullable
    KeyStroke shortcut(boolean onMac) {
        return KeyStroke.getKeyStroke(onMac ? macShortcut.replace("mod", "meta") : shortcut.replace("mod", "control"));
    }
}
