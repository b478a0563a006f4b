package dev.ponder.editor.view.situation;

import com.formdev.flatlaf.FlatClientProperties;
import dev.ponder.editor.edit.NewEntries;
import dev.ponder.editor.live.GameAddress;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.workspace.LiveLink;
import dev.ponder.editor.workspace.Settings;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JTextField;

/** The address and token fields, and the button that attaches to a running game. */
final class AttachRow {
    private static final String ADDRESS = "address";

    private final Bindings bind;
    private final LiveLink liveLink;
    private final Settings settings;
    private final JPanel row;
    private final JTextField address = Controls.named(new JTextField(1), "Address");
    private final JTextField token = Controls.named(new JPasswordField(1), "Token");

    AttachRow(Bindings bind, LiveLink liveLink, Settings settings) {
        this.bind = bind;
        this.liveLink = liveLink;
        this.settings = settings;
        row = Controls.panel("insets 0, gap 6 0, fillx", "[0:0,grow 200,fill][0:0,grow,fill][]", "[26!,fill]");
        address.setText(settings.text(ADDRESS, GameAddress.DEFAULT.label()));
        token.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Token");
        address.addActionListener(event -> attach());
        token.addActionListener(event -> attach());
        row.add(Controls.withTip(address, "Where the game listens, as HOST:PORT."), "wmin 0");
        row.add(Controls.withTip(token, "Only for a game that asks for one."), "wmin 0");
        row.add(Controls.button("Attach", "small", this::attach));
    }

    JPanel panel() {
        return row;
    }

    void focusAddress() {
        address.requestFocusInWindow();
        address.selectAll();
    }

    /** Returns the error in the address that was entered, or an empty string. */
    String refusal() {
        return address.getClientProperty(FlatClientProperties.OUTLINE) == null
                ? ""
                : NewEntries.capitalised(address.getAccessibleContext().getAccessibleDescription());
    }

    private void attach() {
        try {
            GameAddress parsed = GameAddress.parse(address.getText());
            address.putClientProperty(FlatClientProperties.OUTLINE, null);
            settings.put(ADDRESS, parsed.label());
            // The field is about to be hidden, which would send the focus to the far side of the window.
            row.transferFocusBackward();
            liveLink.attach(parsed, token.getText());
        } catch (IllegalArgumentException e) {
            address.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR);
            address.getAccessibleContext().setAccessibleDescription(e.getMessage());
            bind.refresh();
        }
    }
}
