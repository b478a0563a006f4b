package dev.ponder.editor.view.situation;

import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;

/** A line of news with what can be done about it, hidden while there is none. */
final class NoticeBar {
    private NoticeBar() {}

    static JPanel of(Bindings bind, Supplier<String> news, JButton... answers) {
        JPanel row = Controls.panel("insets 0, gap 0, fillx", "[0:0,grow,fill][]", "");
        row.add(bind.paragraph(answers[0].getName() + " notice", "caption", news));
        Stream.of(answers).forEach(row::add);
        return bind.visibleWhen(() -> !news.get().isEmpty(), row);
    }

    static JButton answer(String text, String tip, Runnable action) {
        return Controls.withTip(Controls.button(text, "link", action), tip);
    }
}
