package dev.ponder.samples.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Finds the shortest way across a floor. Such a way bends only at the corners of obstacles, so those are the only
 * waypoints, and the best way between each pair of them is worked out once.
 */
public final class Pathfinder {
    /** Corners are passed a little wider than a body needs, so that one that cuts them still gets by. */
    private static final double ELBOW_ROOM = 0.2;

    private final Box room;
    private final List<Box> closed;
    private final List<Vec> corners;
    private final double[][] distance;
    private final int[][] next;

    Pathfinder(Floor floor, double radius) {
        room = floor.room().grown(-radius);
        closed = floor.obstacles().stream().map(box -> box.grown(radius)).toList();
        corners = closed.stream()
                .flatMap(box -> box.grown(ELBOW_ROOM).corners().stream())
                .filter(this::isOpen)
                .toList();
        distance = new double[corners.size()][corners.size()];
        next = new int[corners.size()][corners.size()];
        joinCorners();
    }

    /** Returns the points to walk to in turn, ending as near the destination as a body fits; none if there is no way. */
    public List<Vec> find(Vec from, Vec destination) {
        Vec start = nearestOpen(from);
        Vec end = nearestOpen(destination);
        if (isClear(start, end)) {
            return List.of(end);
        }
        double[] out = straightToCorners(start);
        double[] in = straightToCorners(end);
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
        List<Vec> way = new ArrayList<>();
        for (int corner = first; corner != last; corner = next[corner][last]) {
            way.add(corners.get(corner));
        }
        way.add(corners.get(last));
        way.add(end);
        return List.copyOf(way);
    }

    /** Returns how the way to a refuge sets off: 1 straight away from the danger, -1 straight at it or if there is no way. */
    public double setsOffAway(Vec from, Vec refuge, Vec danger) {
        List<Vec> way = find(from, refuge);
        return way.isEmpty()
                ? -1
                : from.to(way.get(0)).unit().dot(danger.to(from).unit());
    }

    /** Returns a random place where a body fits. */
    public Vec anywhere(RandomGenerator random) {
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
                        closed.stream()
                                .filter(box -> box.contains(inRoom))
                                .flatMap(box -> box.grown(0.01).exits(inRoom).stream()),
                        corners.stream())
                .filter(this::isOpen)
                .min(Comparator.comparingDouble(inRoom::distance))
                .orElse(inRoom);
    }

    private boolean isOpen(Vec point) {
        for (Box box : closed) {
            if (box.contains(point)) {
                return false;
            }
        }
        return room.contains(point);
    }

    private boolean isClear(Vec from, Vec to) {
        for (Box box : closed) {
            if (box.shareBefore(from, to) < 1) {
                return false;
            }
        }
        return true;
    }

    private double[] straightToCorners(Vec point) {
        double[] lengths = new double[corners.size()];
        Arrays.setAll(
                lengths,
                i -> isClear(point, corners.get(i)) ? point.distance(corners.get(i)) : Double.POSITIVE_INFINITY);
        return lengths;
    }

    /** The Floyd-Warshall algorithm. */
    private void joinCorners() {
        for (int a = 0; a < corners.size(); a++) {
            distance[a] = straightToCorners(corners.get(a));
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
