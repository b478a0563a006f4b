package dev.ponder.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.apache.commons.io.FileSystem;
import org.junit.jupiter.api.Test;

/** The shortcuts of a Mac and the file names of Windows, checked on any system. */
class PlatformRulesTest {
    private static List<KeyStroke> shortcuts(boolean onMac) {
        return Stream.of(Command.values())
                .map(command -> command.shortcut(onMac))
                .filter(Objects::nonNull)
                .toList();
    }

    @Test
    void everyShortcutHasAMacFormThatNeedsNoFnKey() {
        assertThat(shortcuts(true))
                .hasSameSizeAs(shortcuts(false))
                .noneMatch(key -> key.toString().matches(".* (F\\d+|DELETE|HOME|END|PAGE_\\w+)"));
    }

    @Test
    void noTwoCommandsShareAShortcut() {
        assertThat(shortcuts(true)).doesNotHaveDuplicates();
        assertThat(shortcuts(false)).doesNotHaveDuplicates();
    }

    @Test
    void namesThatWindowsRefusesGetAReason() {
        Function<String, String> reason =
                name -> Dialogs.whyIllegal(new File(name + ".ponder.json"), FileSystem.WINDOWS);
        assertThat(reason.apply("Guard: v2"))
                .isEqualTo("A name cannot have any of these characters: \" * / : < > ? \\ |");
        assertThat(reason.apply("aux")).contains("device");
        assertThat(reason.apply("x".repeat(300))).contains("too long");
        assertThat(reason.apply("Guard v2")).isNull();
    }
}
