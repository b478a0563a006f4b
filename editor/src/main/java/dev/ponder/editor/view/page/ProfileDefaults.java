package dev.ponder.editor.view.page;

import dev.ponder.design.Catalog;
import dev.ponder.design.Inheritance;
import dev.ponder.design.Input;
import dev.ponder.design.Profile;
import dev.ponder.editor.view.kit.Bindings;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.EditedEntry;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.StatusIcons;
import dev.ponder.editor.view.kit.ValueControls;
import dev.ponder.text.Names;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JPanel;

/** The "Defaults" section of a profile's page: the values that it and its bases give to the character's inputs. */
final class ProfileDefaults {
    private ProfileDefaults() {}

    /** Returns what the page's shape must include. */
    static Object shape(Catalog catalog, Profile profile) {
        return List.of(catalog.design().inputs(), keys(catalog, profile));
    }

    static void addTo(Page page, EditedEntry<Profile> profile) {
        Bindings bind = profile.bind();
        Catalog catalog = bind.state().catalog();
        page.heading("Defaults");
        page.hint(
                bind,
                "Values for inputs that the game or the scenario leaves out. Formulas can read them as this profile's constants.");
        JPanel table =
                Controls.panel("insets 0, gap 8 4, wrap 3", "[50:130:130,fill][110:240:240,fill][20:pref,left]", "");
        List<String> keys = keys(catalog, profile.get());
        keys.forEach(key -> addRow(table, profile, key));
        if (!keys.isEmpty()) {
            page.add(table);
        }
        List<Picker.Choice> choices = catalog.design().inputs().stream()
                .filter(input ->
                        !input.belongsToTarget() && !input.isDerived() && Names.indexOf(keys, input.name()) < 0)
                .map(input -> new Picker.Choice(
                        input.name(),
                        input.type().word(),
                        () -> profile.edit(
                                "Add Default",
                                it -> it.withState(it.state()
                                        .with(
                                                input.name(),
                                                input.interpret(null).value())))))
                .toList();
        JButton add = Controls.opener("Add default…", "", button -> Picker.show(button, choices, false));
        add.setEnabled(!choices.isEmpty());
        page.row(add);
    }

    private static List<String> keys(Catalog catalog, Profile profile) {
        return List.copyOf(
                Inheritance.profile(catalog, profile).state().values().keySet());
    }

    private static void addRow(JPanel table, EditedEntry<Profile> profile, String key) {
        Bindings bind = profile.bind();
        Input input = bind.state().catalog().stateInput(key, false);
        table.add(Controls.withTip(Controls.label(key, ""), key), "wmin 0");
        if (input == null || input.isDerived()) {
            table.add(
                    Controls.label(input == null ? "there is no such input" : "a formula cannot be set", "warning"),
                    "wmin 0");
        } else {
            table.add(ValueControls.of(
                    bind,
                    input,
                    key + " default",
                    () -> input.interpret(Inheritance.profile(bind.state().catalog(), profile.get())
                                    .state()
                                    .get(key))
                            .value(),
                    value -> bind.workspace()
                            .nudge(
                                    "Change Default of " + key,
                                    profile.applied(
                                            it -> it.withState(it.state().with(key, value))))));
        }
        BooleanSupplier isOwn = () -> profile.get().state().get(key) != null;
        JPanel source = Controls.panel("insets 0, gap 0", "", "");
        source.add(bind.visibleWhen(
                isOwn,
                Controls.iconButton(
                        StatusIcons::cross,
                        "Remove the default of " + key,
                        () -> profile.edit(
                                "Remove Default", it -> it.withState(it.state().without(key))))));
        source.add(
                bind.visibleWhen(
                        () -> !isOwn.getAsBoolean(),
                        bind.label("caption", () -> "from " + profile.get().base())),
                "wmin 0");
        table.add(source, "wmin 20");
    }
}
