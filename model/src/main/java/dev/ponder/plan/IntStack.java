package dev.ponder.plan;

import java.util.Arrays;

/** A list of ints that grows at its end. Its memory is reused. */
final class IntStack {
    private int[] items = new int[16];
    private int size;

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int get(int position) {
        return items[position];
    }

    /** Returns the first position of an item, or -1. */
    int indexOf(int item) {
        for (int position = 0; position < size; position++) {
            if (items[position] == item) {
                return position;
            }
        }
        return -1;
    }

    void push(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    int pop() {
        return items[--size];
    }

    void clear() {
        size = 0;
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
