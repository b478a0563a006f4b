package dev.ponder.editor.view.plan;

import static java.util.Objects.requireNonNull;

import dev.ponder.editor.explain.TaskGraph;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Where the boxes and the lines of a {@link TaskGraph} go, in unscaled pixels. ELK's layered algorithm places them. */
record GraphLayout(TaskGraph graph, List<PlacedBox> boxes, List<Line> lines, double width, double height) {
    static final GraphLayout EMPTY = new GraphLayout(new TaskGraph(List.of(), 0), List.of(), List.of(), 0, 0);
    static final double TITLE_HEIGHT = 26;
    static final double ROW_HEIGHT = 18;

    private static final double MIN_WIDTH = 96;
    private static final double MAX_WIDTH = 200;
    private static final double LETTER_WIDTH = 6.9;

    static {
        // ELK cannot copy the defaults of its options until its service has started.
        LayoutMetaDataService.getInstance();
    }

    record PlacedBox(TaskGraph.Box box, Rectangle2D bounds) {}

    /** It runs from a row of one task's box to the title of another. */
    record Line(TaskGraph.Role role, int from, int to, List<Point2D> points) {}

    /** Returns how far the first row of a box is below its top. */
    static double headHeight(TaskGraph.Box box) {
        return TITLE_HEIGHT + (box.detail().isEmpty() ? 0 : ROW_HEIGHT - 4);
    }

    static GraphLayout of(TaskGraph graph) {
        ElkNode root = ElkGraphUtil.createGraph();
        root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE, 14.0);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 26.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
        Map<Integer, ElkPort> titles = new HashMap<>();
        for (TaskGraph.Box box : graph.boxes()) {
            ElkNode node = ElkGraphUtil.createNode(root);
            node.setDimensions(
                    width(box),
                    headHeight(box)
                            + ROW_HEIGHT * box.rows().size()
                            + (box.rows().isEmpty() ? 0 : 4));
            node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            titles.put(box.task(), port(node, PortSide.WEST, TITLE_HEIGHT / 2));
        }
        List<Supplier<Line>> lines = new ArrayList<>();
        for (TaskGraph.Box box : graph.boxes()) {
            ElkNode node = requireNonNull(titles.get(box.task())).getParent();
            for (int i = 0; i < box.rows().size(); i++) {
                TaskGraph.Row row = box.rows().get(i);
                ElkPort port = port(node, PortSide.EAST, headHeight(box) + ROW_HEIGHT * (i + 0.5));
                for (int other : row.tasks()) {
                    ElkEdge edge = ElkGraphUtil.createSimpleEdge(port, titles.get(other));
                    lines.add(() -> new Line(
                            row.role(),
                            box.task(),
                            other,
                            points(edge.getSections().get(0))));
                }
            }
        }
        new LayeredLayoutProvider().layout(root, new BasicProgressMonitor());
        List<PlacedBox> boxes = graph.boxes().stream()
                .map(box -> {
                    ElkNode node = requireNonNull(titles.get(box.task())).getParent();
                    return new PlacedBox(
                            box, new Rectangle2D.Double(node.getX(), node.getY(), node.getWidth(), node.getHeight()));
                })
                .toList();
        return new GraphLayout(
                graph, boxes, lines.stream().map(Supplier::get).toList(), root.getWidth(), root.getHeight());
    }

    /** It goes by the count of letters, as fonts are measured only on Swing's thread. Text that does not fit is cut short. */
    private static double width(TaskGraph.Box box) {
        double letters = Stream.concat(box.rows().stream().map(TaskGraph.Row::text), Stream.of(box.detail()))
                .mapToDouble(String::length)
                .reduce(1.25 * box.name().length() + 6, Math::max);
        return Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, 18 + LETTER_WIDTH * letters));
    }

    private static ElkPort port(ElkNode node, PortSide side, double y) {
        ElkPort port = ElkGraphUtil.createPort(node);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(side == PortSide.WEST ? 0 : node.getWidth(), y);
        return port;
    }

    private static List<Point2D> points(ElkEdgeSection section) {
        List<Point2D> points = new ArrayList<>(List.of(new Point2D.Double(section.getStartX(), section.getStartY())));
        section.getBendPoints().forEach(bend -> points.add(new Point2D.Double(bend.getX(), bend.getY())));
        points.add(new Point2D.Double(section.getEndX(), section.getEndY()));
        return points;
    }
}
