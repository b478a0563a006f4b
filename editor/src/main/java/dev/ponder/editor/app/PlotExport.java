package dev.ponder.editor.app;

import dev.ponder.editor.chart.Png;
import dev.ponder.editor.view.kit.Controls;
import dev.ponder.editor.view.kit.Picker;
import dev.ponder.editor.view.kit.Plot;
import dev.ponder.editor.view.status.StatusBar;
import dev.ponder.editor.workspace.Workspace;
import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.AWTEventListener;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;

/** Copies a {@link Plot} to the clipboard or saves it as a PNG, from the File menu or the plot's context menu. */
final class PlotExport {
    private record Picture(BufferedImage image) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return DataFlavor.imageFlavor.equals(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return image;
        }
    }

    private final JFrame window;
    private final Workspace workspace;
    private final FileExporter exporter;
    private final StatusBar status;
    private boolean menuOffered;

    PlotExport(JFrame window, Workspace workspace, FileExporter exporter, StatusBar status) {
        this.window = window;
        this.workspace = workspace;
        this.exporter = exporter;
        this.status = status;
    }

    void install(CommandActions actions) {
        actions.whenOpen(Command.COPY_PLOT, () -> choose(this::copy));
        actions.whenOpen(Command.SAVE_PLOT, () -> choose(this::save));
        AWTEventListener clicks = this::offerMenu;
        window.getToolkit().addAWTEventListener(clicks, AWTEvent.MOUSE_EVENT_MASK);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                window.getToolkit().removeAWTEventListener(clicks);
            }
        });
    }

    /** Windows triggers the menu at the release. The plot is asked at the press, before the press has changed it. */
    private void offerMenu(AWTEvent event) {
        if (event instanceof MouseEvent mouse
                && mouse.getComponent() instanceof Plot plot
                && window.isAncestorOf(mouse.getComponent())) {
            if (mouse.getID() == MouseEvent.MOUSE_PRESSED) {
                menuOffered =
                        plot.offersMenuAt(mouse.getPoint()) && !workspace.now().isDragging();
            }
            if (menuOffered && mouse.isPopupTrigger()) {
                JPopupMenu menu = new JPopupMenu();
                menu.add(Controls.menuItem(Command.COPY_PLOT.label(), () -> copy(plot)));
                menu.add(Controls.menuItem(Command.SAVE_PLOT.label(), () -> save(plot)));
                SwingUtilities.invokeLater(() -> {
                    if (mouse.getComponent().isShowing()) {
                        menu.show(mouse.getComponent(), mouse.getX(), mouse.getY());
                    }
                });
            }
        }
    }

    /** Asks which plot, if several are on screen. The largest is first. */
    private void choose(Consumer<Plot> action) {
        List<Component> plots = plotsIn(window)
                .sorted(Comparator.comparingInt(plot -> -plot.getWidth() * plot.getHeight()))
                .toList();
        if (plots.isEmpty()) {
            status.tell("There is no plot on screen");
        } else if (plots.size() == 1) {
            action.accept((Plot) plots.get(0));
        } else {
            Picker.show(
                    window.getJMenuBar(),
                    plots.stream()
                            .map(Plot.class::cast)
                            .map(plot -> new Picker.Choice(plot.title(), "", () -> false, () -> action.accept(plot)))
                            .toList(),
                    "Which plot?",
                    typed -> List.of());
        }
    }

    private static Stream<Component> plotsIn(Component part) {
        if (!part.isShowing() || part.getWidth() <= 0 || part.getHeight() <= 0) {
            return Stream.empty();
        }
        return part instanceof Plot
                ? Stream.of(part)
                : part instanceof Container container
                        ? Stream.of(container.getComponents()).flatMap(PlotExport::plotsIn)
                        : Stream.empty();
    }

    private static BufferedImage picture(Plot plot) {
        Component component = (Component) plot;
        return Png.paint(component.getSize(), component::print);
    }

    private void copy(Plot plot) {
        try {
            window.getToolkit().getSystemClipboard().setContents(new Picture(picture(plot)), null);
            status.tell("Copied the plot");
        } catch (IllegalStateException e) {
            status.tell("The clipboard is busy; try again");
        }
    }

    private void save(Plot plot) {
        BufferedImage image = picture(plot);
        exporter.export(FileKind.PICTURE, plot.title(), file -> Png.save(image, file));
    }
}
