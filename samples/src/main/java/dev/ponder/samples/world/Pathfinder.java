package dev.ponder.samples.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Finds shortest paths on a visibility graph. The nodes are the corners of obstacles, and the best route between each
 * pair of them is precomputed.
 */
public final class Pathfinder {
    /** Extra space at corners, so that a walker that cuts one does not get stuck. */
    private static final double CORNER_CLEARANCE = 0.2;

    private final Box room;
    private final List<Box> blocked;
    private final List<Vec> corners;
    private final double[][] distance;
    private final int[][] next;

    Pathfinder(Floor floor, double radius) {
        room = floor.room().grown(-radius);
        blocked = floor.obstacles().stream().map(box -> box.grown(radius)).toList();
        corners = blocked.stream()
                .flatMap(box -> box.grown(CORNER_CLEARANCE).corners().stream())
                .filter(this::isOpen)
                .toList();
        distance = new double[corners.size()][corners.size()];
        next = new int[corners.size()][corners.size()];
        precomputeRoutes();
    }

    /** Returns the points to walk to in turn, ending as near the destination as a body fits; none if there is no way. */
    public List<Vec> find(Vec from, Vec destination) {
        Vec start = nearestOpen(from);
        Vec end = nearestOpen(destination);
        if (isClear(start, end)) {
            return List.of(end);
        }
        double[] out = directDistances(start);
        double[] in = directDistances(end);
        double shortest = Double.POSITIVE_INFINITY;
        int first = -1;
        int last = -1;
        for (int a = 0; a < out.length; a++) {
            for (int b = 0; b < in.length && out[a] < shortest; b++) {
                if (out[a] + distance[a][b] + in[b] < shortest) {
                    shortest = out[a] + distance[a][b] + in[b];
                    first = a;
                    last = b;
                }
            }
        }
        if (first < 0) {
            return List.of();
        }
        List<Vec> path = new ArrayList<>();
        for (int corner = first; corner != last; corner = next[corner][last]) {
            path.add(corners.get(corner));
        }
        path.add(corners.get(last));
        path.add(end);
        return List.copyOf(path);
    }

    /**
     * Returns the cosine between a path's first leg and the direction away from a danger, or -1 if there is no path.
     */
    public double fleeAlignment(Vec from, Vec refuge, Vec danger) {
        List<Vec> path = find(from, refuge);
        return path.isEmpty()
                ? -1
                : from.to(path.get(0)).unit().dot(danger.to(from).unit());
    }

    /** Returns a random place where a body fits. */
    public Vec randomPoint(RandomGenerator random) {
        return nearestOpen(
                new Vec(random.nextDouble(room.left(), room.right()), random.nextDouble(room.top(), room.bottom())));
    }

    /** Returns the nearest place to a point where a body fits. */
    public Vec nearestOpen(Vec point) {
        Vec inRoom = room.grown(-0.01).clamp(point);
        if (isOpen(inRoom)) {
            return inRoom;
        }
        return Stream.concat(
                        blocked.stream()
                                .filter(box -> box.contains(inRoom))
                                .flatMap(box -> box.grown(0.01).exits(inRoom).stream()),
                        corners.stream())
                .filter(this::isOpen)
                .min(Comparator.comparingDouble(inRoom::distance))
                .orElse(inRoom);
    }

    private boolean isOpen(Vec point) {
        for (Box box : blocked) {
            if (box.contains(point)) {
                return false;
            }
        }
        return room.contains(point);
    }

    private boolean isClear(Vec from, Vec to) {
        for (Box box : blocked) {
            if (box.raycast(from, to) < 1) {
                return false;
            }
        }
        return true;
    }

    private double[] directDistances(Vec point) {
        double[] lengths = new double[corners.size()];
        Arrays.setAll(
                lengths,
                i -> isClear(point, corners.get(i)) ? point.distance(corners.get(i)) : Double.POSITIVE_INFINITY);
        return lengths;
    }

    /** The Floyd-Warshall algorithm. */
    private void precomputeRoutes() {
        for (int a = 0; a < corners.size(); a++) {
            distance[a] = directDistances(corners.get(a));
            Arrays.setAll(next[a], b -> b);
        }
        for (int via = 0; via < corners.size(); via++) {
            for (int a = 0; a < corners.size(); a++) {
                for (int b = 0; b < corners.size(); b++) {
                    if (distance[a][via] + distance[via][b] < distance[a][b]) {
                        distance[a][b] = distance[a][via] + distance[via][b];
                        next[a][b] = next[a][via];
                    }
                }
            }
        }
    }
}
